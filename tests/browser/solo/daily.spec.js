import { waterAround } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { table } from "../../support/inputs.js";
import { computersFleet, finishDaily, fireInDaily, stored } from "../../support/on-device.js";
import { cellsOf } from "../../support/page-modules.js";
import { mockShareSheet } from "../../support/share-sheet.js";

const SEAS = Object.fromEntries(table("fixtures/daily-seas").map((sea) => [sea.day, sea]));

const figure = ({ page }, name) => page.locator(".figures > div", { hasText: name }).locator("dd");

async function openAt(phone, time) {
  await phone.page.clock.setSystemTime(time);
  await phone.page.goto("/daily");
}

test("the daily sea resumes after a reload, is scored against par, and shares its shots in firing order @quick", async ({
  newPhone,
}) => {
  const phone = await newPhone({ timezoneId: "Asia/Riyadh" });
  const { fleet, par } = SEAS["2026-12-26"];
  const calls = [];
  phone.page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  phone.page.on("websocket", (socket) => calls.push(socket.url()));
  await mockShareSheet(phone, { files: true });
  await openAt(phone, "2026-12-25T21:30:00Z");
  await expect(figure(phone, "Par")).toHaveText(String(par));
  await expect(phone.page.locator("[role=grid]")).toHaveCount(1);
  const water = waterAround(fleet);
  await fireInDaily(phone, [water[40], cellsOf(fleet[0])[1], water[3], water[60]]);
  await phone.page.reload();
  await expect(figure(phone, "Shots")).toHaveText("4");
  await phone.press("menu.title");
  await expect(phone.button("resign.title")).toHaveCount(0);
  await phone.press("close");
  await finishDaily(phone);

  await phone.shows("daily.under", { shots: `${par - 20} shots` });
  await phone.announces("daily.under", { shots: `${par - 20} shots` });
  await expect(figure(phone, "Streak")).toHaveText("1");
  await expect(figure(phone, "Skill")).toHaveText(/\d%/);
  const skill = await figure(phone, "Skill").textContent();
  await phone.press("share.result");
  const [{ text, type }] = await phone.page.evaluate(() => window.shared);
  expect([type, ...text.replace(/[\u2068\u2069\u200e]/g, "").split("\n")]).toEqual([
    undefined,
    "Harb al-Sufun · Daily sea · December 26",
    `20 shots (par ${par})`,
    `·💥··${"💥".repeat(16)}`,
    `${phone.url}/daily`,
  ]);
  await phone.press("review.open");
  await expect(phone.page.locator(".summary dd").nth(1)).toHaveText(skill);
  await phone.press("review.close");

  await phone.page.goto("/");
  await expect(phone.page.locator(".game, .daily-sea.dotted")).toHaveCount(0);
  await phone.page.getByRole("button", { name: "Daily sea done 1 day in a row" }).click();
  await expect(phone.page.locator("h1")).toHaveText("20 shots");
  await phone.page.goto("/local/daily-2026-12-27");
  await phone.shows("notice.noGame");
  expect([calls, await stored(phone, "record")]).toEqual([[], null]);
});

test("a daily sea begun before midnight counts for that day, on the night that the clocks go back", async ({
  newPhone,
}) => {
  const phone = await newPhone({ timezoneId: "America/New_York" });
  await openAt(phone, "2026-10-31T23:50:00-04:00");
  await fireInDaily(phone, cellsOf(SEAS["2026-10-31"].fleet[4]));
  await openAt(phone, "2026-11-01T01:30:00-05:00");
  await expect(phone.page.locator(".turn")).toContainText("October 31");
  await finishDaily(phone);
  await phone.page.reload();
  await phone.press("daily.next");
  await expect(phone.page.locator(".turn")).toContainText("November 1");
  expect(await computersFleet(phone)).toEqual(SEAS["2026-11-01"].fleet);
  await finishDaily(phone);
  await expect(figure(phone, "Streak")).toHaveText("2");
  await expect(phone.page.locator(".days rect")).toHaveCount(2);
  // This day has 25 hours.
  await openAt(phone, "2026-11-01T23:30:00-05:00");
  await phone.shows("daily.tomorrow");
});

test("a daily sea with no shots is replaced by the next day's when the page becomes visible", async ({ newPhone }) => {
  const phone = await newPhone({ timezoneId: "UTC" });
  await openAt(phone, "2026-12-26T12:00:00Z");
  await expect(phone.page.locator(".turn")).toContainText("December 26");
  await phone.page.clock.setSystemTime("2026-12-27T08:00:00Z");
  await phone.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(phone.page.locator(".turn")).toContainText("December 27");
});

test("a player who flies west keeps their streak, and gets no second try at a date", async ({ newPhone }) => {
  const moment = "2026-12-26T20:00:00Z";
  async function flyTo(timezoneId, from) {
    const phone = await newPhone({ timezoneId, storageState: await from?.page.context().storageState() });
    await openAt(phone, moment);
    return phone;
  }
  const auckland = await flyTo("Pacific/Auckland");
  await finishDaily(auckland);
  expect(await computersFleet(auckland)).toEqual(SEAS["2026-12-27"].fleet);
  const honolulu = await flyTo("Pacific/Honolulu", auckland);
  await finishDaily(honolulu);
  expect(await computersFleet(honolulu)).toEqual(SEAS["2026-12-26"].fleet);
  await expect(figure(honolulu, "Streak")).toHaveText("2");
  await openAt(honolulu, "2026-12-27T20:00:00Z");
  await honolulu.shows("daily.tomorrow");
  await expect(figure(honolulu, "Streak")).toHaveText("2");
});
