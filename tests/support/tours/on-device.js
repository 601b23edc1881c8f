// The tours of the games that the device runs.
import { expect } from "@playwright/test";
import { GUEST_FLEET, HOST_FLEET, waterAround } from "../../../scripts/harness/client.js";
import { computersFleet, finishDaily, fireAs, fireInDaily, hostWins, startTwoPlayers, TABLET } from "../on-device.js";
import { cellsOf, daysAfter } from "../page-modules.js";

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

async function dailySea(phone, visit) {
  const { page } = phone;
  await page.clock.setSystemTime("2026-09-30T12:00:00");
  await page.goto("/");
  const days = Array.from({ length: 13 }, (_, index) => ({
    ...{ id: daysAfter("2026-09-29", -index), shots: 31 + ((index * 17) % 40), par: 35 + ((index * 5) % 14) },
  }));
  const records = [
    { id: "easy", won: 112, lost: 3, counted: [] },
    { id: "hard", won: 2, lost: 14, counted: [] },
  ];
  await page.evaluate(
    (shelves) => shelves.map(([key, items]) => localStorage.setItem(key, JSON.stringify({ format: 5, items }))),
    [
      ["sufun:days", days.toSpliced(11, 1)],
      ["sufun:record", records],
    ],
  );
  await page.goto("/daily");
  await phone.isOn("battle");
  const fleet = await computersFleet(phone);
  await fireInDaily(phone, [...waterAround(fleet).slice(20, 26), ...cellsOf(fleet[1])]);
  await visit("daily");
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
  await page.clock.setSystemTime("2026-10-01T00:10:00");
  await page.goto("/daily");
  await phone.isOn("battle");
  await visit("daily-of-yesterday");
  await finishDaily(phone);
  await expect(page.locator(".scoreline")).toContainText("%");
  await visit("daily-result");
  await phone.press("review.open");
  await phone.isOn("review");
  await visit("daily-review");
}

export const ON_DEVICE_TOURS = { "two players at one device": twoPlayers, "the daily sea": dailySea };
