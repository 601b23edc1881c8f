// A room's view, and pure questions about its shots and seas.
import type * as Wire from "../protocol.ts";
import { type Cell, FLEET_CELLS, type Seat, type Ship } from "../protocol.ts";
import { type ShipType, withTypes } from "./fleet.ts";
import { cellsOf } from "./grid.ts";

export interface Side extends Wire.Side {
  seat: Seat;
  /** Whether the name could be mistaken for the opponent's. */
  namesake: boolean;
  /** Whether the name is an alias from the server, which the page translates. */
  aliased: boolean;
  /** 1 or 2 for a player at this device who gave no name, and otherwise 0. */
  number: number;
}

/** A room's view, as net/decode.ts decodes it. */
export interface View extends Omit<Wire.View, "order" | "host" | "guest"> {
  /** Who fired each shot, and how many shots they had left in that turn. */
  order: { by: Seat; shotsLeft: number }[];
  host: Side;
  guest: Side | null;
}

export type Attack = Pick<Side, "shots" | "hits" | "sunk">;
/** One side's waters: the attack on them, and whatever ships the viewer knows of. */
export type Sea = Attack & { ships: Ship[] };
export type ShotReport = { at: Cell; result: "miss" | "hit" } | ({ at: Cell; result: "sunk"; ship: Ship } & ShipType);

export const NO_ATTACK: Attack = { shots: [], hits: [], sunk: [] };

export const other = (seat: Seat): Seat => (seat === "host" ? "guest" : "host");

/** The seat whose sea is drawn as "own". A watcher looks on from the host's side. */
export const nearSeat = (view: View) => view.you ?? "host";

export const opponentOf = (view: View) => view[other(nearSeat(view))];

export const attackBy = (view: View, seat: Seat): Attack => view[seat] ?? NO_ATTACK;

/** An attack as it stood after its first `count` shots. */
export function rewound(attack: Attack, count: number): Attack {
  const shots = attack.shots.slice(0, count);
  const fired = (cell: Cell) => shots.includes(cell);
  return { shots, hits: attack.hits.filter(fired), sunk: attack.sunk.filter((ship) => cellsOf(ship).every(fired)) };
}

/** The shots of `view` that `before` lacks, in firing order. `index` counts all shots, and `nth` the shooter's own. */
export function shotsSince(before: View, view: View) {
  const fired = { host: 0, guest: 0 };
  const shots = view.order.map(({ by }, index) => ({ by, index, nth: fired[by]++ }));
  return shots.filter(({ by, nth }) => nth >= attackBy(before, by).shots.length);
}

export function seaOf(view: View, owner: Seat): Sea {
  const { shots, hits, sunk } = attackBy(view, other(owner));
  return { shots, hits, sunk, ships: (owner === view.you ? view.fleet : null) ?? view[owner]?.shown ?? [] };
}

export function lastReport({ shots, hits, sunk }: Attack): ShotReport | null {
  const at = shots.at(-1);
  if (!at) return null;
  const wreck = withTypes(sunk).at(-1);
  if (wreck && cellsOf(wreck.ship).includes(at)) return { at, result: "sunk", ...wreck };
  return { at, result: hits.includes(at) ? "hit" : "miss" };
}

/** `nth` counts the shooter's own shots from 0. */
const reportOf = (view: View, by: Seat, nth: number) => lastReport(rewound(attackBy(view, by), nth + 1));

/** The result of each shot that `before` lacks. */
export function reportsSince(before: View, view: View) {
  return shotsSince(before, view).flatMap(({ by, nth }) => {
    const report = reportOf(view, by, nth);
    return report ? { by, report } : [];
  });
}

/** The worst that the opponent has done since the viewer last fired: its last sinking, or else its last hit. */
export function incomingHit(view: View) {
  const opponent = other(nearSeat(view));
  const { shots, hits } = attackBy(view, opponent);
  const inARow = view.order.length - 1 - view.order.map(({ by }) => by).lastIndexOf(nearSeat(view));
  const lately = hits.map((at) => shots.indexOf(at)).filter((nth) => nth >= shots.length - inARow);
  const incomingHits = lately.reverse().map((nth) => reportOf(view, opponent, nth));
  return incomingHits.find((report) => report?.result === "sunk") ?? incomingHits[0] ?? null;
}

/** Whether `seat`'s next hit would win. */
export const needsOneHit = (view: View, seat: Seat) =>
  Boolean(view.to_move) && attackBy(view, seat).hits.length === FLEET_CELLS - 1;
