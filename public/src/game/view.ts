// A room's view, and pure questions about its two sides.
import type * as Wire from "../protocol.ts";
import type { Seat } from "../protocol.ts";
import { fleetCells } from "./sea.ts";

export interface Side extends Wire.Side {
  seat: Seat;
  /** Whether the name could be mistaken for the opponent's. */
  namesake: boolean;
  /** Whether the name is an alias from the server, which the page translates. */
  aliased: boolean;
  /** 1 or 2 for a player at this device who gave no name, and otherwise 0. */
  number: number;
  /** In a party's room, the player's badge there. */
  badge?: number;
}

/** A room's view, as net/decode.ts decodes it. It always has `moves`, which says all that `order` does. */
export interface View extends Omit<Wire.View, "order" | "moves" | "host" | "guest"> {
  moves: Wire.BattleMove[];
  host: Side;
  guest: Side | null;
}

/** What one side has learnt of the other's fleet. */
export type Attack = Pick<Side, "shots" | "hits" | "sunk" | "soundings">;

export const NO_ATTACK: Attack = { shots: [], hits: [], sunk: [], soundings: [] };

export const other = (seat: Seat): Seat => (seat === "host" ? "guest" : "host");

/** The seat whose sea is drawn as "own". A watcher looks on from the host's side. */
export const nearSeat = (view: View) => view.you ?? "host";

export const opponentOf = (view: View) => view[other(nearSeat(view))];

export const attackBy = (view: View, seat: Seat): Attack => view[seat] ?? NO_ATTACK;

/** The viewer's hits, and the opponent's. */
export const hitsOf = (view: View): [number, number] => [
  attackBy(view, nearSeat(view)).hits.length,
  attackBy(view, other(nearSeat(view))).hits.length,
];

/** Whether `seat`'s next hit would win. */
export const needsOneHit = (view: View, seat: Seat) =>
  Boolean(view.to_move) && attackBy(view, seat).hits.length === fleetCells(view.sea) - 1;
