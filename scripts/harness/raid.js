// Playing a raid or a challenge, for the tests, the benchmark, the pictures and the smoke check.
/** @import { Cell, PartyHunt } from "../../public/src/protocol.ts" */
import { cellsOf, positionOf, rowsOf, sidesOf } from "../../public/src/game/grid.ts";
import { nextToken, postRoom, QUICK_FLEET } from "./client.js";
import { enterAll, PartyClient } from "./party.js";

/**
 * A challenge on the quick sea, unless `fields` has another, with a hunter for each name.
 * @param {string} url @param {string[]} [names] @param {object} [fields]
 */
export async function openChallenge(url, names = [], fields = {}) {
  const token = nextToken();
  const body = { name: "Sara", token, sea: "quick", fleet: QUICK_FLEET, ...fields };
  const response = await postRoom(url, body, "/api/challenges");
  if (response.status !== 201) throw new Error(`Creating a challenge answered ${response.status}`);
  const { code, pass } = await response.json();
  const author = await new PartyClient(url, code, token).ready();
  return { code, link: `/c/${code}#pass=${pass}`, author, hunters: await enterAll(url, code, names) };
}

/** @param {PartyClient} organiser @param {{ seas?: number, seconds?: number }} [terms] */
export const startRaid = (organiser, terms) =>
  organiser.act("start", { edition: organiser.standings.edition, format: "raid", ...terms });

/** Sends `next` or `hold` for the sea last seen. @param {PartyClient} organiser @param {"next" | "hold"} type */
export function pace(organiser, type) {
  const { edition, raid } = organiser.standings;
  return organiser.act(type, { edition, number: raid?.number });
}

/** The player's last hunt. @param {PartyClient} player @returns {PartyHunt} */
export const huntOf = (player) => player.received.findLast(({ type }) => type === "hunt");

/** Waits for the player's hunt in a sea. @param {PartyClient} player */
export const seaBegins = (player, number = 1, edition = 1) =>
  player.until(() => huntOf(player)?.number === number && huntOf(player).edition === edition);

/**
 * A sensible player's next shot: beside a hit that is not sunk yet, or else on a checkerboard.
 * Each `style` searches in another order. @param {Pick<PartyHunt, "sea" | "shots" | "hits" | "sunk">} hunt @returns {Cell}
 */
export function nextShot({ sea, shots, hits, sunk }, style = 0) {
  const ruledOut = [...shots, ...sunk.flatMap(sidesOf)];
  const open = rowsOf(sea)
    .flat()
    .filter((cell) => !ruledOut.includes(cell));
  const damaged = hits.filter((cell) => !sunk.flatMap(cellsOf).includes(cell));
  const beside = damaged.flatMap((cell) => sidesOf(`${cell}-${cell}`)).filter((cell) => open.includes(cell));
  const search = open.filter((cell) => (positionOf(cell).x + positionOf(cell).y + style) % 2);
  const choices = [beside, search, open].find(({ length }) => length) ?? [];
  return String(choices[((style + 1) * 11 * (shots.length + 1)) % choices.length]);
}

/** Fires in the sea last seen, and gives the reply. @param {PartyClient} player @param {Cell} at @returns {Promise<PartyHunt>} */
export function fireAt(player, at) {
  const { edition, number } = huntOf(player);
  return player.act("fire", { edition, number, at });
}

/** Fires the player's next shot, and gives the reply. @param {PartyClient} player */
export const fireOnce = (player) => fireAt(player, nextShot(huntOf(player), huntOf(player).player));

/** Fires until the hunt is over, or has had `shots` shots. @param {PartyClient} player */
export async function hunt(player, shots = Number.POSITIVE_INFINITY) {
  let last = await player.until(() => huntOf(player));
  while (!last.over && last.shots.length < shots) last = await fireOnce(player);
  return last;
}
