// Browsers that are old, embedded in a chat app, or quick to let the screen sleep.
import { TV } from "../../scripts/harness/browser.js";
import { openBattle, openRoom } from "../../scripts/harness/client.js";
import { gather, playUntil } from "../../scripts/harness/gathering.js";
import { expect, test } from "../support/fixtures.js";
import { axeViolations } from "../support/inspect.js";

for (const lacking of ["dvh", "cqw", ":has"]) {
  test(`a browser without ${lacking} is told what to do, and does not start the game`, async ({ newPhone }) => {
    const { page, url } = await newPhone({ ...TV, viewport: { width: 960, height: 540 } });
    await page.addInitScript((lacking) => {
      CSS.supports = (feature) => !feature.includes(lacking);
    }, lacking);
    await page.goto(`/tv/${(await openRoom(url)).code}`, { waitUntil: "networkidle" });
    await expect(page.getByRole("status")).toContainText("cast the game from a phone");
    await expect(page.locator("#too-old [lang=fr]")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#app")).toBeEmpty();
    expect(
      (await axeViolations(page)).filter((fault) => !/^(landmark-one-main|page-has-heading-one)/.test(fault)),
    ).toEqual([]);
  });
}

test("Telegram's browser is offered the way out, and is shown the card that it could not download", async ({
  newPhone,
}) => {
  const phone = await newPhone({ permissions: ["clipboard-read", "clipboard-write"] });
  await phone.page.addInitScript(() => Object.assign(window, { TelegramWebviewProxy: {} }));
  const downloads = [];
  phone.page.on("download", (download) => downloads.push(download));
  await phone.join((await openRoom(phone.url)).code);
  await phone.shows("carry.short");

  const { organiser, players } = await gather(phone.url, ["Sara", "Omar"]);
  await organiser.start();
  await playUntil(organiser, players);
  await phone.takeSeat(organiser, "champion");
  await phone.press("champion.card");
  const card = phone.page.getByRole("img", { name: /Champion/ });
  expect(await card.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(1080);
  await phone.press("champion.card.text");
  await phone.shows("share.copied");
  expect([await phone.page.evaluate(() => navigator.clipboard.readText()), downloads]).toEqual([
    expect.stringContaining("won our Harb al-Sufun tournament"),
    [],
  ]);
});

test("a wake lock that the browser releases is taken again with no draw to prompt it", async ({ newPhone }) => {
  const tv = await newPhone(TV);
  await tv.page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      window.locks.push(Object.assign(new EventTarget(), { release() {} }));
      return window.locks.at(-1);
    };
  });
  await tv.page.clock.install();
  await tv.page.goto(`/tv/${(await openBattle(tv.url)).host.code}`);
  await tv.isOn("watch");
  await tv.holdClock();
  await tv.page.evaluate(() => window.locks[0].dispatchEvent(new Event("release")));
  await tv.page.clock.runFor(1000);
  expect(await tv.page.evaluate(() => window.locks.length)).toBe(2);
});
