// The quick sea, wherever a game is made.

import { TV } from "../../../scripts/harness/browser.js";
import { joinRoom, QUICK_FLEET } from "../../../scripts/harness/client.js";
import { enterAll } from "../../../scripts/harness/party.js";
import { expect, test } from "../../support/fixtures.js";
import { computersFleet } from "../../support/on-device.js";
import { cellsOf } from "../../support/page-modules.js";

const WATER = ["A7", "B7", "C7", "D7", "E7", "A6", "B6", "C6"];

test("a quick game with a friend fills the screen, counts to 9, and stays quick in a rematch", async ({ newPhone }) => {
  const phone = await newPhone({ language: "ar" });
  const guest = await joinRoom(phone.url, await phone.create("سارة", { sea: "quick" }));
  await phone.isOn("placing");
  await phone.cell("own", "E1").tap();
  await phone.shows("fault.off_board");
  await phone.lock(QUICK_FLEET);
  await guest.act("lock", { fleet: QUICK_FLEET });
  await phone.hasTurn();
  await expect(phone.page.locator("[data-grid=enemy] [data-cell]")).toHaveCount(49);
  expect((await phone.cell("enemy", "G7").boundingBox()).width).toBeGreaterThan(phone.page.viewportSize().width / 8);
  await phone.cell("enemy", "A1").press("End");
  await expect(phone.cell("enemy", "G1")).toBeFocused();

  for (const [index, at] of QUICK_FLEET.flatMap(cellsOf).entries()) {
    if (index === 8) await phone.shows("matchPoint.win");
    await phone.fire(at);
    if (index < 8) await guest.fire(WATER[index]);
    if (index === 3) await expect(phone.page.locator(".near .fraction")).toHaveText(["4/9", "1/3"]);
  }
  await phone.shows("end.won");
  await guest.act("rematch", { want: true });
  await phone.press("rematch.accept");
  await expect(phone.page.locator(".placing .fraction")).toHaveText("0/9");
});

test("quick practice with weapons keeps its terms through a reload, on home and at the next level", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await phone.startPractice("easy", { sea: "quick", arsenal: true, mode: "streak" });
  await phone.lockAny();
  await phone.hasTurn();
  const [first, ...rest] = (await computersFleet(phone)).flatMap(cellsOf);
  await phone.fire(first);
  await phone.page.goto("/");
  await expect(phone.page.locator(".game .fraction")).toHaveText("1/9");
  await phone.page.locator(".resume").click();
  for (const at of rest) await phone.fire(at);
  await phone.page.getByRole("button", { name: "Next level" }).click();
  await phone.lockAny();
  await phone.hasTurn();
  await expect(phone.page.locator("[data-grid=enemy] [data-cell]")).toHaveCount(49);
  await expect(phone.page.locator(".weapons button:not(.used)")).toHaveCount(3);
});

test("a quick knockout's match is quick on the phone and on the TV", async ({ newPhone }) => {
  const [tv, phone] = [await newPhone(TV), await newPhone()];
  await tv.page.goto("/");
  await tv.fromParty("party.title");
  await tv.chooseTerms({ preset: "quick", clock: 60 });
  await tv.press("party.create");
  await tv.isOn("lobby");
  await phone.enter(await tv.roomLink(), "Sara");
  await enterAll(tv.url, tv.code, ["Omar"]);
  await expect(tv.page.locator(".arrivals li")).toHaveCount(2);
  await phone.fromMenu("rules.title");
  await phone.shows("rules.aim.text", { size: 7 });
  await phone.press("close");
  await tv.chooseKnockout();
  await tv.press("party.start");
  await expect(phone.page.locator(".placing .fraction")).toHaveText("0/9");
  await expect(tv.page.locator(".live-match [data-cell]")).toHaveCount(2 * 49);
});

test("the rules quote the sea of the game that is open", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.startPractice("easy", { sea: "quick" });
  await phone.fromMenu("rules.title");
  await phone.shows("rules.aim.text", { size: 7 });
  await phone.shows("rules.winning.text", { hits: "9 hits" });
  await expect(phone.page.locator(".fleet li")).toHaveCount(3);
});
