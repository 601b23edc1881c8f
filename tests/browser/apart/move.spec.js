import { battleBetween, finishGame } from "../../support/apart.js";
import { expect, test } from "../../support/fixtures.js";

async function browserWithGames(newPhone) {
  const phone = await newPhone({ permissions: ["clipboard-read", "clipboard-write"] });
  await finishGame(phone, ["Sara", "Sami"]);
  await phone.takeSeat((await battleBetween(phone.url, ["Sara", "Omar"])).host);
  await phone.page.goto("/");
  await phone.fromMenu("move.title");
  return phone;
}

test("a file takes a seat and a rival to another browser, and never goes to the server @quick", async ({
  newPhone,
}) => {
  const [from, to] = [await browserWithGames(newPhone), await newPhone({ language: "ar" })];
  const [download] = await Promise.all([from.page.waitForEvent("download"), from.press("move.save")]);
  await to.page.goto("/move");
  await to.isOn("move");
  const requests = [];
  to.page.on("request", (request) => requests.push(request.url()));
  await to.page.locator("input[type=file]").setInputFiles(await download.path());
  await to.announces("move.done");
  expect(requests.filter((url) => url.includes("/api/"))).toEqual([]);
  await to.press("move.toGames");
  await to.page.locator("[data-status=yourTurn] .resume").click();
  await to.fire("A1");
  await expect(to.cells("own", "ship")).toHaveCount(17);
  await to.page.goto("/rivals");
  await expect(to.page.locator(".rival")).toContainText("Sami");
});

test("pasted text works too, and text that was cut short or a huge file is refused", async ({ newPhone }) => {
  const [from, to] = [await browserWithGames(newPhone), await newPhone()];
  await from.press("move.copy");
  await from.shows("move.copied");
  const text = await from.page.evaluate(() => navigator.clipboard.readText());
  await to.page.goto("/move");
  await to.page
    .locator("input[type=file]")
    .setInputFiles({ name: "film.txt", mimeType: "text/plain", buffer: Buffer.alloc(9e6) });
  await to.shows("move.huge");
  for (const [pasted, outcome, counts] of [
    [text.slice(0, 500), "move.damaged", ["0", "0", "0"]],
    [text, "move.done", ["1", "1", "0"]],
  ]) {
    await to.page.getByLabel(to.text("move.paste")).fill(pasted);
    await to.page.keyboard.press("Enter");
    await to.shows(outcome);
    await expect(to.page.locator("dd")).toHaveText(counts);
  }
});

test("storage that is really full gives up a review for a new seat", async ({ newPhone }) => {
  const phone = await newPhone();
  await finishGame(phone, ["Sara", "Sami"]);
  await phone.page.goto("/");
  await phone.page.evaluate(() => {
    localStorage.filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2)
      try {
        localStorage.filler += "x".repeat(size);
      } catch {}
  });
  const { host } = await battleBetween(phone.url, ["Sara", "Omar"]);
  await phone.takeSeat(host);
  const later = await phone.newTab();
  await later.page.goto(`/r/${host.code}`);
  await later.hasTurn();
  await later.page.goto("/rivals");
  await expect(later.page.locator("li.game")).toHaveCount(1);
  await expect(later.page.locator("li button")).toHaveCount(0);
});
