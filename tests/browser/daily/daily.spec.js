import { waterAround } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { table } from "../../support/inputs.js";
import { computersFleet, finishHunt, fireAlone, passTips, stored } from "../../support/on-device.js";
import { cellsOf, daysAfter } from "../../support/page-modules.js";
import { mockShareSheet } from "../../support/share-sheet.js";

const PUZZLES = Object.fromEntries(table("fixtures/daily-puzzles").map((puzzle) => [puzzle.day, puzzle]));

const figure = ({ page }, name) => page.locator(".tally > div", { hasText: name }).locator("dd");
const namesOf = (cells) => cells.evaluateAll((all) => all.map(({ dataset }) => dataset.cell));
const pencilled = ({ page }) => namesOf(page.locator(".cell.pencilled"));

async function openAt(phone, time, screen = "battle") {
  await phone.page.clock.setSystemTime(time);
  await phone.page.goto("/daily");
  await phone.isOn(screen);
}

test("the daily puzzle shows its counts, resumes after a reload, and shares stars and a time but no fleet @quick", async ({
  newPhone,
}) => {
  const phone = await newPhone({ timezoneId: "Asia/Riyadh" });
  const [{ page }, { fleet, given }] = [phone, PUZZLES["2027-01-01"]];
  const ships = fleet.flatMap(cellsOf);
  const calls = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  page.on("websocket", (socket) => calls.push(socket.url()));
  await mockShareSheet(phone, { files: true });
  await openAt(phone, "2026-12-31T21:30:00Z");
  await passTips(phone);

  const inColumn = (letter) => ships.filter((at) => at[0] === letter);
  const inRow = (row) => ships.filter((at) => at.slice(1) === String(row));
  await expect(page.locator("[data-count][data-column]")).toHaveText(
    [..."ABCDEFGHIJ"].map((at) => `${inColumn(at).length}`),
  );
  await expect(page.locator("[data-count][data-row]")).toHaveText(
    [...Array(10).keys()].map((y) => `${inRow(y + 1).length}`),
  );
  expect(await namesOf(page.locator("[data-given]:is([data-state=hit], [data-state=miss])"))).toEqual(
    expect.arrayContaining(given),
  );
  await expect(phone.cell("enemy", "C2")).toHaveAccessibleDescription(
    new RegExp(`row \\W*2\\W* ${inRow(2).length}\\..*column \\W*C\\W* ${inColumn("C").length}\\.`),
  );

  await fireAlone(
    phone,
    inRow(2).filter((at) => !given.includes(at)),
  );
  await expect(page.locator('[data-row="2"]')).toHaveClass("complete");
  await phone.announces("puzzle.complete", { line: "row 2" });
  await fireAlone(phone, [waterAround(fleet).find((at) => !given.includes(at))]);
  await page.reload();
  await expect(page.locator(".turn").getByRole("img", { name: "2 stars" })).toBeVisible();
  await expect(phone.button("puzzle.hint")).toBeVisible();
  await finishHunt(phone);

  await phone.shows("daily.solved");
  await expect(page.locator("[role=grid], .placed-ship")).toHaveCount(0);
  await expect(figure(phone, "Streak")).toHaveText("1");
  const time = await figure(phone, "Time").textContent();
  await phone.press("share.result");
  const [{ text }] = await page.evaluate(() => window.shared);
  expect(text.replace(/\u200e/g, "").split("\n")).toEqual([
    "Harb al-Sufun · Daily puzzle",
    `#366 ⭐⭐ ${time}`,
    `${phone.url}/daily`,
  ]);
  await phone.press("daily.showFleet");
  await expect(page.locator(".placed-ship")).toHaveCount(5);

  await page.goto("/");
  await expect(page.locator(".game, .daily-sea.dotted")).toHaveCount(0);
  await page.getByRole("button", { name: "Daily puzzle done 1 day in a row" }).click();
  await expect(figure(phone, "Time")).toHaveText(time);
  await page.goto("/local/daily-2027-01-02");
  await phone.shows("notice.noGame");
  expect([calls, await stored(phone, "record")]).toEqual([[], null]);
});

test("a week of puzzles is solved by the hints alone, with no miss", async ({ newPhone }) => {
  const phone = await newPhone({ timezoneId: "UTC" });
  const { page } = phone;
  for (let count = 0; count < 7; count++) {
    await openAt(phone, `${daysAfter("2026-12-27", count)}T12:00:00Z`);
    if (!count) await passTips(phone);
    const hintsTaken = async () => (await stored(phone, "local")).items[0].notes?.hints ?? 0;
    while ((await phone.cells("enemy", "sunk").count()) < 17 && (await page.locator("[role=grid]").count())) {
      const before = await hintsTaken();
      await phone.press("puzzle.hint");
      await expect.poll(hintsTaken).toBe(before + 1);
      await fireAlone(phone, await namesOf(page.locator(".cell.target")));
    }
    await expect(figure(phone, "Misses")).toHaveText("0");
    await expect(figure(phone, "Streak")).toHaveText(String(count + 1));
    await expect(page.getByRole("img", { name: "1 star" })).toBeVisible();
  }
});

test("the pencil marks by drag, tap and key, rubs out the same way, and never fires", async ({ newPhone }) => {
  const phone = await newPhone({ timezoneId: "UTC" });
  const { page } = phone;
  await openAt(phone, "2027-01-03T12:00:00Z");
  await passTips(phone);
  const session = await page.context().newCDPSession(page);
  async function drag(...cells) {
    for (const [index, at] of cells.entries()) {
      const { x, y, width, height } = await phone.cell("enemy", at).boundingBox();
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await phone.press("puzzle.pencil");
  await drag("A2", "D2", "D4");
  await expect.poll(() => pencilled(phone)).toEqual(["A2", "B2", "C2", "D2", "D3", "D4"]);
  await drag("D4", "D3");
  await phone.cell("enemy", "H8").tap();
  await phone.cell("enemy", "A2").press("Enter");
  await phone.announces("puzzle.erased", { cell: "A2" });
  await page.reload();
  await expect.poll(() => pencilled(phone)).toEqual(["B2", "C2", "D2", "H8"]);
  await expect(phone.cells("enemy", "empty")).toHaveCount(100 - PUZZLES["2027-01-03"].given.length);

  const [wrong] = PUZZLES["2027-01-03"].fleet
    .flatMap(cellsOf)
    .filter((at) => ["B2", "C2", "D2"].includes(at))
    .sort();
  await phone.press("puzzle.hint");
  await phone.shows("hint.wrong_pencil", { cell: wrong });
  // A hint that still stands costs nothing more.
  await phone.press("puzzle.hint");
  await finishHunt(phone);
  await expect(figure(phone, "Hints")).toHaveText("1");
});

test("the time runs only while the puzzle is on screen, and outlasts a reload", async ({ newPhone }) => {
  const phone = await newPhone();
  const { page } = phone;
  await page.clock.install();
  await page.goto("/daily");
  await phone.isOn("battle");
  await phone.pauseClock();
  await page.clock.runFor(9000);
  await passTips(phone);
  await page.clock.runFor(65_000);
  await phone.setHidden(true);
  await page.clock.runFor(60_000);
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText("1:05");
});

test("a puzzle begun before midnight counts for that day, on the night that the clocks go back", async ({
  newPhone,
}) => {
  const phone = await newPhone({ timezoneId: "America/New_York" });
  await openAt(phone, "2026-10-30T12:00:00-04:00");
  await finishHunt(phone);
  await openAt(phone, "2026-10-31T23:50:00-04:00");
  const { fleet, given } = PUZZLES["2026-10-31"];
  await fireAlone(
    phone,
    cellsOf(fleet[0]).filter((at) => !given.includes(at)),
  );
  await phone.page.clock.setSystemTime("2026-11-01T01:30:00-05:00");
  await phone.page.goto("/");
  await phone.page.getByRole("button", { name: "Daily puzzle 1 day in a row" }).click();
  await expect(phone.page.locator("h1")).toHaveText("October 31");
  await finishHunt(phone);
  await phone.page.reload();
  await phone.press("daily.next");
  await finishHunt(phone);
  expect(await computersFleet(phone)).toEqual(PUZZLES["2026-11-01"].fleet);
  await expect(figure(phone, "Streak")).toHaveText("3");
  // This day has 25 hours.
  await openAt(phone, "2026-11-01T23:30:00-05:00", "end");
  await phone.shows("daily.tomorrow");
});

for (const [how, act] of [
  ["by itself", (phone) => phone.page.clock.runFor(1000)],
  ["at a tap, which fires nothing", (phone) => phone.cells("enemy", "empty").first().tap()],
]) {
  test(`an untouched puzzle that is left open past midnight gives way to the new day's ${how}`, async ({
    newPhone,
  }) => {
    const phone = await newPhone({ timezoneId: "UTC" });
    await phone.page.clock.install();
    await openAt(phone, "2026-12-31T23:50:00Z");
    await phone.pauseClock();
    await phone.page.clock.setSystemTime("2027-01-01T00:00:01Z");
    await act(phone);
    await phone.page.clock.resume();
    await expect
      .poll(async () => (await stored(phone, "local")).items.map(({ id, card }) => [id, card?.shots]))
      .toEqual([
        ["daily-2027-01-01", 0],
        ["daily-2026-12-31", 0],
      ]);
  });
}

test("a past day is played from the list, and is outside the streak", async ({ newPhone }) => {
  const phone = await newPhone({ timezoneId: "UTC" });
  await openAt(phone, "2027-01-02T12:00:00Z");
  await finishHunt(phone);
  await phone.press("daily.past");
  await phone.front.getByRole("button", { name: "Jan 1" }).click();
  await phone.shows("daily.late");
  await finishHunt(phone);
  expect(await computersFleet(phone)).toEqual(PUZZLES["2027-01-01"].fleet);
  await expect(figure(phone, "Streak")).toHaveText("1");
  await phone.press("daily.past");
  await expect(phone.front.getByRole("button", { name: "3 stars" })).toHaveCount(2);
});

test("a try that was begun as a plain hunt ends as one, against its par, and joins the streak", async ({
  newPhone,
}) => {
  const [{ now, localStorage: items }] = table("fixtures/browser-format-10");
  const { par } = JSON.parse(items["sufun:local"]).items.find(({ id }) => id.startsWith("daily"));
  const phone = await newPhone({ timezoneId: "UTC" });
  await phone.page.goto("/");
  await phone.page.evaluate((items) => void Object.assign(localStorage, items), items);
  await openAt(phone, now);
  await expect(phone.page.locator("[data-count]")).toHaveCount(0);
  await finishHunt(phone);
  await phone.shows("daily.under", { shots: `${par - 19} shots` });
  await expect(figure(phone, "Skill")).toHaveText(/\d%/);
  await openAt(phone, new Date(now).getTime() + 86_400_000);
  await finishHunt(phone);
  await expect(figure(phone, "Streak")).toHaveText("2");
  await phone.press("daily.past");
  await expect(phone.front.getByRole("button", { name: "19 shots" })).toBeVisible();
});

test("a player who flies west keeps their streak, and gets no second try at a date", async ({ newPhone }) => {
  const moment = "2026-12-31T20:00:00Z";
  async function flyTo(timezoneId, from) {
    const phone = await newPhone({ timezoneId, storageState: await from?.page.context().storageState() });
    await openAt(phone, moment);
    await finishHunt(phone);
    return phone;
  }
  const auckland = await flyTo("Pacific/Auckland");
  expect(await computersFleet(auckland)).toEqual(PUZZLES["2027-01-01"].fleet);
  const honolulu = await flyTo("Pacific/Honolulu", auckland);
  await expect(figure(honolulu, "Streak")).toHaveText("2");
  await openAt(honolulu, "2027-01-01T20:00:00Z", "end");
  await honolulu.shows("daily.tomorrow");
  await expect(figure(honolulu, "Streak")).toHaveText("2");
});
