// Plays the games that the device runs.
import { expect } from "@playwright/test";
import { GUEST_FLEET, HOST_FLEET, waterAround } from "../../scripts/harness/client.js";
import { cellsOf, TASKS } from "./page-modules.js";

export const stored = ({ page }, key) => page.evaluate((key) => JSON.parse(localStorage.getItem(`sufun:${key}`)), key);

/** The hidden fleet in the latest game on the device, read from storage. */
export async function computersFleet(phone) {
  const [{ row }] = (await stored(phone, "local")).items;
  const { hunt, room } = JSON.parse(row);
  return hunt?.fleet ?? (room.phase.over ?? room.phase).battle.fleets.guest;
}

/** Waits until the offline copy is ready. The phone must allow service workers. */
export const waitForOfflineCopy = ({ page }) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

export async function startTwoPlayers(phone, names = ["Sara", "Omar"], terms = {}) {
  await phone.fromParty("twoPlayers.title");
  for (const [index, name] of names.entries())
    await phone.page.getByLabel(phone.text("twoPlayers.player", { number: index + 1 })).fill(name);
  await phone.chooseTerms(terms);
  await phone.press("twoPlayers.start");
  await phone.isOn("hand-over");
}

export async function placeBoth(phone) {
  for (const fleet of [HOST_FLEET, GUEST_FLEET]) {
    await phone.press("twoPlayers.startPlacing");
    await phone.lock(fleet);
  }
  await phone.isOn("battle");
}

/** Fires for one of two players. On a phone, it waits for that seat's grid to come to the front. */
export async function fireAs(phone, seat, at) {
  const cell = phone.page.locator(`.player.${seat} [data-cell=${at}]`);
  await cell.tap();
  await expect(cell).not.toHaveAttribute("data-state", "empty");
}

/** Plays the pairs of shots `from` to `until` of a classic first round that the host wins. */
export async function hostWins(phone, from = 0, until = 17) {
  for (const [index, at] of [...GUEST_FLEET.flatMap(cellsOf).entries()].slice(from, until)) {
    await fireAs(phone, "host", at);
    if (index < 16) await fireAs(phone, "guest", waterAround(HOST_FLEET)[index]);
  }
}

export async function fireAlone(phone, cells) {
  for (const at of cells) {
    await phone.cell("enemy", at).tap();
    await expect(phone.cell("enemy", at)).not.toHaveAttribute("data-state", "empty");
  }
}

/** Sinks the rest of a hunt's or a puzzle's fleet, with no miss. */
export async function finishHunt(phone) {
  await phone.isOn("battle");
  const open = await phone.marked("enemy", "empty");
  const cells = (await computersFleet(phone)).flatMap(cellsOf).filter((at) => open.includes(at));
  await fireAlone(phone, cells);
  await phone.isOn("end");
}

/** Stores lists, by their keys, as the page does. The page reads them at its next draw. */
export const storeLists = ({ page }, lists) =>
  page.evaluate((lists) => {
    for (const [key, items] of Object.entries(lists))
      localStorage.setItem(`sufun:${key}`, JSON.stringify({ format: 5, items }));
  }, lists);

/** Steps through a first puzzle's tips. */
export async function passTips(phone) {
  for (const key of ["tip.next", "tip.next", "tip.next", "tip.play"]) await phone.open(key);
}

/** Gives every task before this one a star, and opens it from the map. */
export async function openTask(phone, id) {
  await phone.page.goto("/voyage");
  const before = TASKS.slice(
    0,
    TASKS.findIndex((task) => task.id === id),
  );
  await storeLists(phone, { voyage: before.map(({ id }) => ({ id, stars: 1 })) });
  await phone.page.reload();
  await phone.page.locator(`[data-task=${id}]`).click();
}

/** Fires at water until a task's budget is spent. */
export async function spendBudget(phone, budget) {
  await phone.isOn("battle");
  const fleet = (await computersFleet(phone)).flatMap(cellsOf);
  const water = (await phone.marked("enemy", "empty")).filter((at) => !fleet.includes(at));
  await fireAlone(phone, [fleet[0], ...water].slice(0, budget));
  await phone.isOn("end");
}

export const TABLET = { width: 820, height: 1180 };
