// The static pages.
import { expect, test } from "../../support/fixtures.js";
import { WORDS } from "../../support/inputs.js";
import { axeViolations } from "../../support/inspect.js";
import { waitForOfflineCopy } from "../../support/on-device.js";
import { layoutFaults } from "../../support/screens.js";

for (const language of Object.keys(WORDS))
  test(`each static page in ${language} fits every screen, and axe finds nothing`, async ({ newPhone }) => {
    const { page } = await newPhone();
    for (const slug of ["", "rules", "teachers", "privacy"]) {
      await page.goto(`/${language}/${slug}`);
      expect.soft(await axeViolations(page)).toEqual([]);
      expect.soft(await layoutFaults(page, `about-${slug}`, language)).toEqual([]);
    }
  });

test("with no script, home leads to the rules, whose pictures show each ship on its cells @quick", async ({
  newPhone,
}) => {
  const phone = await newPhone({ language: "fr", javaScriptEnabled: false });
  const { page } = phone;
  await page.goto("/");
  await page.getByRole("link", { name: "bataille navale" }).click();
  await phone.link("rules.title").click();
  const picture = page.getByRole("figure").filter({ hasText: "B4–D4" });
  const [ship, b4] = await Promise.all(
    [picture.locator(".placed-ship"), picture.locator(".cell").nth(6)].map((part) => part.boundingBox()),
  );
  expect([ship.x, ship.y, ship.width / 3]).toEqual([b4.x, b4.y, b4.width].map((pixels) => expect.closeTo(pixels, 0)));
});

test("one tap on a static page starts a game in that page's language @quick", async ({ newPhone }) => {
  const phone = await newPhone({ language: "en" });
  const { page } = phone;
  phone.language = "ar";
  await page.goto("/ar/rules");
  await phone.link("about.playComputer").click();
  await phone.isOn("placing");
  await phone.shows("placing.title");
  await page.goto("/ar/");
  await phone.link("home.friend").click();
  await phone.typeName("سارة");
  await phone.isOn("invite");
  await page.goto("/ar/teachers");
  await phone.link("about.startParty").click();
  await phone.press("party.create");
  await phone.isOn("lobby");
});

test("home's menu leads to the static pages, which the offline copy leaves alone", async ({ newPhone }) => {
  const phone = await newPhone({ serviceWorkers: "allow" });
  await phone.page.goto("/");
  await waitForOfflineCopy(phone);
  await phone.press("menu.title");
  await phone.link("about.link").click();
  await expect(phone.page.locator(".hero p")).toHaveText(phone.text("about.home.summary"));
  await phone.page.goto("/rules");
  await expect(phone.page.locator("h1")).toHaveText(WORDS.ar["about.rules"]);
});
