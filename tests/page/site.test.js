import { faultsIn, readSite } from "../../scripts/lib/site.js";
import { expect, test } from "./support.js";

const GOOD = {
  name: { ar: "أساطيل", en: "Fleets", fr: "Flottes" },
  credit: "Example School",
  link: "https://example.com/about",
  address: "https://play.example.com",
};

test("the project's own site.json, and one with every value set, have no fault", () => {
  expect([readSite(), GOOD].flatMap(faultsIn)).toEqual([]);
});

for (const [change, reason] of [
  [{ name: { ...GOOD.name, fr: undefined } }, "name.fr must be"],
  [{ name: { ...GOOD.name, en: " " } }, "name.en must be"],
  [{ name: { ...GOOD.name, en: "W".repeat(17) } }, "name.en must be 1 to 16"],
  [{ name: { ...GOOD.name, ar: '"><script>' } }, "name.ar must be"],
  [{ credit: 7 }, "credit must be"],
  [{ credit: null }, "link needs a credit"],
  [{ link: "javascript:alert(1)" }, "link must be"],
  [{ address: "play.example.com" }, "address must be"],
  [{ address: "https://play.example.com/" }, "no final slash"],
  [{ address: "https://example.com/game" }, "no path"],
  [{ address: undefined }, "address must be"],
  [{ adress: "https://play.example.com" }, '"adress" is not one of'],
])
  test(`site.json is refused with its reason: ${JSON.stringify(change)}`, () => {
    expect(faultsIn({ ...GOOD, ...change })).toEqual([expect.stringContaining(reason)]);
  });
