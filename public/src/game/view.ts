// What follows from the server's view of a room.
/** @import { Cell, Seat, Ship } from "../protocol.ts" */
/** @import { ShipType } from "./fleet.ts" */
/** @import { Side, View } from "./decode.ts" */
import { FLEET_CELLS, withTypes } from "./fleet.ts";
import { cellsOf } from "./grid.ts";

/** @typedef {Pick<Side, "shots" | "hits" | "sunk">} Attack */
/** One side's waters: the attack on them, and whatever ships the viewer knows of. @typedef {Attack & { ships: Ship[] }} Sea */
/** @typedef {{ at: Cell, result: "miss" | "hit" } | { at: Cell, result: "sunk", ship: Ship } & ShipType} Report */

/** @type {Attack} */
export const NO_ATTACK = { shots: [], hits: [], sunk: [] };

/** @type {Seat[]} */
export const SEATS = ["host", "guest"];

/** @param {Seat} seat @returns {Seat} */
export const other = (seat) => (seat === "host" ? "guest" : "host");

/** The seat whose sea is drawn as "own". A watcher looks on from the host's side. @param {View} view */
export const nearSeat = (view) => view.you ?? "host";

/** @param {View} view */
export const opponentOf = (view) => view[other(nearSeat(view))];

/** @param {View} view @param {Seat} seat @returns {Attack} */
export const attackBy = (view, seat) => view[seat] ?? NO_ATTACK;

/** An attack as it stood after its first `count` shots. @param {Attack} attack @param {number} count @returns {Attack} */
export function rewound(attack, count) {
  const shots = attack.shots.slice(0, count);
  const fired = (/** @type {Cell} */ cell) => shots.includes(cell);
  return { shots, hits: attack.hits.filter(fired), sunk: attack.sunk.filter((ship) => cellsOf(ship).every(fired)) };
}

/**
 * The shots of `view` that `before` lacks, in firing order. `index` counts all shots, and `nth` the shooter's own.
 * @param {View} before @param {View} view
 */
export function shotsSince(before, view) {
  const fired = { host: 0, guest: 0 };
  const shots = view.order.map(({ by }, index) => ({ by, index, nth: fired[by]++ }));
  return shots.filter(({ by, nth }) => nth >= attackBy(before, by).shots.length);
}

/** @param {View} view @param {Seat} owner @returns {Sea} */
export function seaOf(view, owner) {
  const { shots, hits, sunk } = attackBy(view, other(owner));
  return { shots, hits, sunk, ships: (owner === view.you ? view.fleet : null) ?? view[owner]?.shown ?? [] };
}

/** What came of an attack's last shot. @param {Attack} attack @returns {Report | null} */
export function lastReport({ shots, hits, sunk }) {
  const at = shots.at(-1);
  if (!at) return null;
  const wreck = withTypes(sunk).at(-1);
  if (wreck && cellsOf(wreck.ship).includes(at)) return { at, result: "sunk", ...wreck };
  return { at, result: hits.includes(at) ? "hit" : "miss" };
}

/** @param {View} view @param {Seat} by @param {number} nth counted from 0 */
const reportOf = (view, by, nth) => lastReport(rewound(attackBy(view, by), nth + 1));

/** What came of each shot that `before` lacks. @param {View} before @param {View} view */
export function reportsSince(before, view) {
  return shotsSince(before, view).flatMap(({ by, nth }) => {
    const report = reportOf(view, by, nth);
    return report ? { by, report } : [];
  });
}

/** The worst that the opponent has done since the viewer last fired: its last sinking, or else its last hit. @param {View} view */
export function blowTaken(view) {
  const opponent = other(nearSeat(view));
  const { shots, hits } = attackBy(view, opponent);
  const inARow = view.order.length - 1 - view.order.map(({ by }) => by).lastIndexOf(nearSeat(view));
  const lately = hits.map((at) => shots.indexOf(at)).filter((nth) => nth >= shots.length - inARow);
  const blows = lately.reverse().map((nth) => reportOf(view, opponent, nth));
  return blows.find((report) => report?.result === "sunk") ?? blows[0] ?? null;
}

/** Whether `seat`'s next hit would win. @param {View} view @param {Seat} seat */
export const needsOneHit = (view, seat) =>
  Boolean(view.to_move) && attackBy(view, seat).hits.length === FLEET_CELLS - 1;
