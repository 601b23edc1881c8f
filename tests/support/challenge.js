// A challenge's protocol clients, and what a phone does in one.
import { expect } from "@playwright/test";
import { cellsOf, rowsOf } from "./page-modules.js";

/** The cells that sink a player's copy of the fleet, after `misses` that do not. Only the author can tell. */
export async function shotsFor(author, player, misses = 0) {
  const { sea, fleet } = await author.act("inspect", { player });
  const hits = fleet.flatMap(cellsOf);
  const water = rowsOf(sea).flatMap((row) => row.filter((cell) => !hits.includes(cell)));
  return [...water.slice(0, misses), ...hits];
}

export async function fireAll(hunter, cells) {
  for (const at of cells) await hunter.act("fire", { edition: 1, number: 1, at });
}

export const finishHunt = async (author, hunter, misses) =>
  fireAll(hunter, await shotsFor(author, hunter.standings.you, misses));

export async function tapAll(phone, cells) {
  // A touch at once where the last button was would be taken for half of a double tap.
  await phone.page.locator("h1").click();
  for (const cell of cells) {
    await phone.cell("enemy", cell).tap();
    await expect(phone.page.locator(`[data-cell=${cell}][data-state=empty]`)).toHaveCount(0);
  }
}

/** Each row of the table as its rank, name and shots. An unfinished hunt has no rank. */
export const tableOf = ({ page }) =>
  page
    .locator(".hunters li")
    .evaluateAll((rows) =>
      rows.map((row) => [".rank", ".name", ".shots"].map((part) => row.querySelector(part).textContent)),
    );
