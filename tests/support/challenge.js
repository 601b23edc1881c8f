// A challenge's protocol clients, and what a phone does in one.
import { expect } from "@playwright/test";
import { nextToken, postRoom } from "../../scripts/harness/client.js";
import { enterAll, PartyClient } from "../../scripts/harness/party.js";
import { cellsOf, rowsOf } from "./page-modules.js";

export const QUICK_FLEET = ["A1-D1", "B3-B5", "F6-G6"];

/** Makes a challenge on the quick sea, unless `fields` has another, and enters a hunter for each name. */
export async function openChallenge(url, names = [], fields = {}) {
  const token = nextToken();
  const body = { name: "Sara", token, fleet: QUICK_FLEET, sea: "quick", ...fields };
  const response = await postRoom(url, body, "/api/challenges");
  expect(response.status).toBe(201);
  const { code, pass } = await response.json();
  const author = await new PartyClient(url, code, token).ready();
  return { code, link: `/c/${code}#pass=${pass}`, author, hunters: await enterAll(url, code, names) };
}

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
