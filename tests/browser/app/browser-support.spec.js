// Browsers that are old, embedded in a chat app, on plain http, or quick to let the screen sleep.

import { LAN_NAME, TV } from "../../../scripts/harness/browser.js";
import { openBattle, openRoom } from "../../../scripts/harness/client.js";
import { openParty, playUntil } from "../../../scripts/harness/party.js";
import { expect, test } from "../../support/fixtures.js";
import { axeViolations } from "../../support/inspect.js";
import { playsThroughRefreshes } from "../../support/journeys.js";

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

test("Telegram's browser offers to open a real browser, and shows the card that it cannot download", async ({
  newPhone,
}) => {
  const phone = await newPhone({ permissions: ["clipboard-read", "clipboard-write"] });
  await phone.page.addInitScript(() => Object.assign(window, { TelegramWebviewProxy: {} }));
  const downloads = [];
  phone.page.on("download", (download) => downloads.push(download));
  await phone.join((await openRoom(phone.url)).code);
  await phone.shows("switchBrowser.short");

  const { organiser, players } = await openParty(phone.url, ["Sara", "Omar"]);
  await organiser.start();
  await playUntil(organiser, players);
  await phone.takeSeat(organiser, "champion");
  await phone.press("champion.card");
  const card = phone.page.getByRole("img", { name: /is the champion/ });
  expect(await card.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(1080);
  await phone.press("champion.card.text");
  await phone.shows("share.copied");
  expect([await phone.page.evaluate(() => navigator.clipboard.readText()), downloads]).toEqual([
    expect.stringContaining("is our Harb al-Sufun champion!"),
    [],
  ]);
});

test("a wake lock that the browser releases is requested again without waiting for a render", async ({ newPhone }) => {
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
  await tv.pauseClock();
  await tv.page.evaluate(() => window.locks[0].dispatchEvent(new Event("release")));
  await tv.page.clock.runFor(1000);
  expect(await tv.page.evaluate(() => window.locks.length)).toBe(2);
});

test("over plain http from another name, create, invite, copy and play all work", async ({ newPhone, server }) => {
  const phone = await newPhone({ url: server.url.replace("127.0.0.1", LAN_NAME) });
  await playsThroughRefreshes(phone, server.url, async () => {
    expect(await phone.page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
    await expect(phone.page.locator(".note")).toHaveCount(0);
    await phone.press("copy");
    await phone.shows("copied");
    const other = await phone.newTab();
    await other.page.goto("/");
    await other.page.locator("input[name=code]").press("ControlOrMeta+V");
    await expect(other.page.locator("input[name=code]")).toHaveValue(await phone.roomLink());
    await other.page.close();
  });
});
