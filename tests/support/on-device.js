// Plays the games that the device runs.
import { expect } from "@playwright/test";
import { GUEST_FLEET, HOST_FLEET, waterAround } from "../../scripts/harness/client.js";
import { cellsOf } from "./page-modules.js";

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

export async function fireInDaily(phone, cells) {
  for (const at of cells) {
    await phone.cell("enemy", at).tap();
    await expect(phone.cell("enemy", at)).not.toHaveAttribute("data-state", "empty");
  }
}

/** Sinks the rest of the daily sea's fleet, with no miss. */
export async function finishDaily(phone) {
  await phone.isOn("battle");
  const open = await phone.marked("enemy", "empty");
  const cells = (await computersFleet(phone)).flatMap(cellsOf).filter((at) => open.includes(at));
  await fireInDaily(phone, cells);
  await phone.isOn("end");
}

export const TABLET = { width: 820, height: 1180 };
