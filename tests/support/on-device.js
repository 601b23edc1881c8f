// Plays the games that the device runs.
import { expect } from "@playwright/test";
import { cellsOf } from "../../public/src/game/grid.ts";
import { GUEST_FLEET, HOST_FLEET, waterAround } from "../../scripts/harness/client.js";

export const stored = ({ page }, key) => page.evaluate((key) => JSON.parse(localStorage.getItem(`sufun:${key}`)), key);

/** In the latest game. On a device the answer is in storage, for whoever looks. */
export async function computersFleet(phone) {
  const [{ row }] = (await stored(phone, "local")).items;
  const { phase } = JSON.parse(row).room;
  return (phase.over ?? phase).battle.fleets.guest;
}

/** The phone must have been made with service workers allowed. */
export const keptOffline = ({ page }) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

export async function startPair(phone, names = ["Sara", "Omar"], mode = null) {
  await phone.press("pair.title");
  for (const [index, name] of names.entries())
    await phone.page.getByLabel(phone.words("pair.player", { number: index + 1 })).fill(name);
  if (mode) await phone.chooseMode(mode);
  await phone.press("pair.start");
  await phone.isOn("curtain");
}

export async function placeBoth(phone) {
  for (const fleet of [HOST_FLEET, GUEST_FLEET]) {
    await phone.press("pair.raise");
    await phone.lock(fleet);
  }
  await phone.isOn("battle");
}

/** On a phone, this waits for the seat's grid to come to the front. */
export async function fireAs(phone, seat, at) {
  const cell = phone.page.locator(`.player.${seat} [data-cell=${at}]`);
  await cell.tap();
  await expect(cell).not.toHaveAttribute("data-state", "empty");
}

/** In a classic first round, from its `from`th pair of shots. */
export async function hostWins(phone, from = 0, until = 17) {
  for (const [index, at] of [...GUEST_FLEET.flatMap(cellsOf).entries()].slice(from, until)) {
    await fireAs(phone, "host", at);
    if (index < 16) await fireAs(phone, "guest", waterAround(HOST_FLEET)[index]);
  }
}

export async function fireAtSea(phone, cells) {
  for (const at of cells) {
    await phone.cell("enemy", at).tap();
    await expect(phone.cell("enemy", at)).not.toHaveAttribute("data-state", "empty");
  }
}

/** Sinks what is left of the day's fleet, with no miss. */
export async function finishSea(phone) {
  await phone.isOn("battle");
  const open = await phone.marked("enemy", "empty");
  const cells = (await computersFleet(phone)).flatMap(cellsOf).filter((at) => open.includes(at));
  await fireAtSea(phone, cells);
  await phone.isOn("end");
}

export const TABLET = { width: 820, height: 1180 };
