// One side's waters, which is all that a board shows.

import type { Cell, Sea, Seat, Ship } from "../protocol.ts";
import { cellsFiredBy, movesBy } from "./moves.ts";
import { type Attack, attackBy, NO_ATTACK, other, type View } from "./view.ts";

export interface Waters extends Attack {
  sea: Sea;
  /** The ships that the viewer knows of, besides the wrecks. */
  ships: Ship[];
  /** The cells that the last move fired at. */
  latest: Cell[];
}

/** Waters that nobody has fired at. */
export const newWaters = (sea: Sea, ships: Ship[]): Waters => ({ ...NO_ATTACK, sea, ships, latest: [] });

export function watersOf(view: View, owner: Seat): Waters {
  const { shots, hits, sunk, soundings } = attackBy(view, other(owner));
  const ships = (owner === view.you ? view.fleet : null) ?? view[owner]?.shown ?? [];
  const latest = movesBy(view, other(owner)).slice(-1).flatMap(cellsFiredBy);
  return { sea: view.sea, shots, hits, sunk, soundings, ships, latest };
}
