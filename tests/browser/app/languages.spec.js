// Choosing and loading a language, and the font.
import { openBattle } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";

/** Runs in the page, and does to each text what Chrome's translator does. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((text) => text.data.trim() && !text.parentElement.closest("font"))) {
    const [outer, inner] = [document.createElement("font"), document.createElement("font")];
    inner.textContent = text.data;
    outer.append(inner);
    text.replaceWith(outer);
  }
}

test("the picker lists each language in its own name, and changes a battle and its open dialog @quick", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await phone.takeSeat((await openBattle(phone.url)).host);
  await phone.fire("A1");
  await expect(phone.page.getByRole("option")).toHaveText(["العربية", "English", "Français"]);
  await phone.press("menu.title");
  await phone.chooseLanguage("fr");
  await phone.press("close");
  await expect(phone.page.getByRole("combobox", { name: "Langue" })).toHaveValue("fr");
  await expect(phone.cell("enemy", "A1")).toHaveAccessibleName("A1, touché");
  await expect(phone.cell("enemy", "J10")).toHaveAccessibleName("J10, eau");
  await expect(phone.page.locator(".fleet-status")).toContainText("Porte-avions");
});

test("a language that does not load is reported, and the game goes on in the last one", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.takeSeat((await openBattle(phone.url)).host);
  await phone.page.route(/\/fr-\w+\.js$/, (route) => route.abort(), { times: 1 });
  await phone.page.getByRole("combobox").selectOption("fr");
  await phone.shows("language.missing");
  await expect(phone.page.getByRole("combobox")).toHaveValue("en");
  await phone.fire("A1");
  await phone.page.reload();
  await phone.shows("battle.theirTurn", { name: "Omar" });
  await phone.chooseLanguage("fr");
});

test("a slow language is waited for, another replaces one that fails, and if all fail the page says so", async ({
  newPhone,
}) => {
  const { page } = await newPhone();
  const slow = Promise.withResolvers();
  await page.route(/\/en-\w+\.js$/, (route) => slow.promise.then(() => route.abort()));
  await page.goto("/");
  await expect(page.locator("#unstarted")).toBeHidden();
  slow.resolve();
  await expect(page.locator("h1")).toHaveText("حرب السفن");
  await page.route(/\/(ar|fr)-\w+\.js$/, (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toBeVisible();
});

test("the font's files centre its text, since Safari cannot override font metrics", async ({ newPhone }) => {
  const { page } = await newPhone({ language: "ar" });
  await page.goto("/");
  const metrics = await page.evaluate(async () => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const measured = [...document.fonts].map(({ ascentOverride }) => ascentOverride);
    for (const { weight, family } of document.fonts) {
      pen.font = `${weight} 100px "${family.replaceAll('"', "")}"`;
      await document.fonts.load(pen.font, "Aب");
      const { fontBoundingBoxAscent, fontBoundingBoxDescent } = pen.measureText("Aب");
      measured.push(`${fontBoundingBoxAscent} ${fontBoundingBoxDescent}`);
    }
    return new Set(measured).values().toArray();
  });
  expect(metrics).toEqual(["normal", "92 28"]);
});

test("the language follows ?lang, the saved choice, the browser, then Arabic", async ({ newPhone }) => {
  const expectLanguage = async ({ page }, path, language) => {
    await page.goto(path);
    await expect(page.locator("html")).toHaveAttribute("dir", language === "ar" ? "rtl" : "ltr");
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  };
  await expectLanguage(await newPhone({ locale: "de-DE" }), "/", "ar");
  await expectLanguage(await newPhone({ locale: "fr-DZ" }), "/", "fr");
  const phone = await newPhone({ locale: "en-GB" });
  await expectLanguage(phone, "/", "en");
  await phone.chooseLanguage("ar");
  await expectLanguage(phone, "/", "ar");
  await expectLanguage(phone, "/?lang=en", "en");
  await phone.chooseLanguage("ar");
  await expectLanguage(phone, phone.page.url(), "ar");
});

test("a page that the browser has translated keeps updating", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url);
  await phone.takeSeat(host);
  for (const [index, at] of ["F2", "F3"].entries()) {
    await phone.page.evaluate(translate);
    await phone.fire(at);
    await expect(phone.page.locator("h1")).toHaveText(phone.text("battle.theirTurn", { name: "Omar" }));
    await phone.page.evaluate(translate);
    await guest.fire(at);
    await phone.shows("battle.shot", { turn: 2 * index + 3 });
    await expect(phone.page.locator(".near .fraction").first()).toHaveText(`${index + 1}/17`);
  }
});

test("?lang holds through a refresh, but never undoes a later choice from the history", async ({ newPhone }) => {
  const phone = await newPhone({ language: "ar" });
  const { page } = phone;
  const expectLanguage = (language) => expect(page.locator("html")).toHaveAttribute("lang", language);
  await page.goto("/?lang=en");
  await page.reload();
  await expectLanguage("en");
  await page.goto("/demo?lang=en");
  await phone.chooseLanguage("ar");
  await page.goBack();
  await page.reload();
  await expect(page.locator(".hero")).toBeVisible();
  await expectLanguage("ar");
});
