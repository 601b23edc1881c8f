// The tours of the games that the device runs.
import { expect } from "@playwright/test";
import { GUEST_FLEET, HOST_FLEET, waterAround } from "../../../scripts/harness/client.js";
import { table } from "../inputs.js";
import {
  computersFleet,
  finishHunt,
  fireAlone,
  fireAs,
  hostWins,
  openTask,
  spendBudget,
  startTwoPlayers,
  storeLists,
  TABLET,
} from "../on-device.js";
import { cellsOf, daysAfter, TASKS } from "../page-modules.js";

async function twoPlayers(phone, visit, names) {
  await phone.page.goto("/");
  await phone.fromParty("twoPlayers.title");
  await visit("pair-names");
  await phone.press("close");
  await startTwoPlayers(phone, names);
  await visit("hand-over");
  await phone.press("twoPlayers.startPlacing");
  await phone.place(HOST_FLEET.slice(0, 2));
  await visit("pair-placing");
  await phone.lock(HOST_FLEET.slice(2));
  await phone.press("twoPlayers.startPlacing");
  await phone.lock(GUEST_FLEET);
  await phone.page.setViewportSize(TABLET);
  await hostWins(phone, 0, 8);
  await fireAs(phone, "host", GUEST_FLEET.flatMap(cellsOf)[8]);
  await phone.page.locator(".player.guest.front").waitFor({ state: "attached" });
  await visit("table");
  await phone.fromMenu("resign.title");
  await visit("pair-resign");
  await phone.front.getByRole("button", { name: names[1] }).click();
  await phone.press("twoPlayers.show");
  await visit("pair-end");
  await phone.press("rematch.offer");
  await phone.isOn("hand-over");
  await visit("hand-over-rematch");
  await phone.page.goto("/local/pair-00000000");
  await phone.shows("notice.noGame");
  await visit("no-game");
}

async function dailyPuzzle(phone, visit) {
  const { page } = phone;
  await page.clock.setSystemTime("2027-01-02T12:00:00");
  await page.goto("/");
  const before = Array.from({ length: 11 }, (_, back) => daysAfter("2027-01-01", -back));
  const puzzles = before.slice(0, 6).map((id, back) => ({ id, stars: 1 + (back % 3), seconds: 200 }));
  const days = before.slice(6).map((id, back) => ({ id, shots: 37 + back, par: 40 }));
  const record = [
    { id: "easy", won: 112, lost: 3, counted: [] },
    { id: "hard", won: 2, lost: 14, counted: [] },
  ];
  await storeLists(phone, { days, puzzles, record, voyage: TASKS.slice(0, 20).map(({ id }) => ({ id, stars: 3 })) });
  await page.goto("/daily");
  await phone.isOn("battle");
  await visit("daily-tip");
  for (let count = 0; count < 3; count++) await phone.open("tip.next");
  await visit("daily-last-tip");
  await phone.open("tip.play");
  await phone.press("puzzle.hint");
  await page.locator(".cell:is(.target, .hinted)").first().waitFor();
  await visit("daily-hint");
  const fleet = await computersFleet(phone);
  const open = await phone.marked("enemy", "empty");
  await fireAlone(
    phone,
    cellsOf(fleet[1]).filter((at) => open.includes(at)),
  );
  await phone.press("puzzle.pencil");
  for (const at of waterAround(fleet).slice(20, 26)) await phone.cell("enemy", at).tap();
  await visit("daily-pencil");
  await phone.link("home").click();
  await page.context().setOffline(true);
  await phone.shows("home.offline");
  await visit("home-offline");
  await phone.open("home.party");
  await phone.shows("home.needsNetwork");
  await visit("together-offline");
  await phone.press("close");
  await page.context().setOffline(false);
  await phone.open("home.solo");
  await visit("levels-record");
  await page.clock.setSystemTime("2027-01-03T00:10:00");
  await page.goto("/daily");
  await finishHunt(phone);
  await visit("daily-result");
  await phone.press("daily.past");
  await visit("past-days");
}

async function dailyHunt(phone, visit) {
  const [{ now, localStorage: items }] = table("fixtures/browser-format-10");
  await phone.page.clock.setSystemTime(now);
  await phone.page.goto("/");
  await phone.page.evaluate(([key, games]) => localStorage.setItem(key, games), ["sufun:local", items["sufun:local"]]);
  await phone.page.goto("/daily");
  await phone.isOn("battle");
  await visit("daily-hunt");
  await finishHunt(phone);
  await expect(phone.page.locator(".figures")).toContainText("%");
  await visit("daily-hunt-result");
}

async function voyage(phone, visit) {
  await openTask(phone, "checkerboard");
  await phone.isOn("battle");
  await visit("task");
  await spendBudget(phone, TASKS[5].game.hunt.budget);
  await expect(phone.page.locator(".advice")).not.toBeEmpty();
  await visit("task-failed");
  await phone.press("review.open");
  await phone.page.getByRole("slider").fill("3");
  await visit("task-review");
  await phone.press("exercise.title");
  await phone.cells("enemy", "empty").last().tap();
  await visit("exercise");
  await openTask(phone, "arsenal");
  await phone.press("weapon.barrage");
  await visit("task-weapons");
  await phone.press("weapon.barrage");
  await finishHunt(phone);
  await visit("task-won");
  await openTask(phone, "majid");
  await phone.isOn("introduction");
  await visit("captain");
  await phone.press("placing.title");
  await phone.lockAny();
  await phone.hasTurn();
  await visit("captain-battle");
  await phone.fire("A1");
  await phone.resign();
  await phone.isOn("end");
  await visit("captain-end");
  await phone.press("voyage.map");
  await visit("voyage");
}

export const ON_DEVICE_TOURS = {
  "two players at one device": twoPlayers,
  "the daily puzzle": dailyPuzzle,
  "a day that was begun as a plain hunt": dailyHunt,
  "the voyage": voyage,
};
