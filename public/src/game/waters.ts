// One side's waters, which is all that a board shows.

import type { Cell, Sea, Seat, Ship } from "../protocol.ts";
import { sidesOf } from "./grid.ts";
import { cellsFiredBy, movesBy } from "./moves.ts";
import { type Attack, attackBy, NO_ATTACK, other, type View } from "./view.ts";
import { sonarArea } from "./weapons.ts";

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

/** The cells beside a wreck, and the area of a sonar whose count is used up by the hits in it. */
export function ruledOutCells({ sea, sunk, hits, soundings }: Waters) {
  const spentAreas = soundings.flatMap(({ at, count }) => {
    const area = sonarArea(sea, at);
    return area.filter((cell) => hits.includes(cell)).length === count ? area : [];
  });
  return [...sunk.flatMap(sidesOf), ...spentAreas];
}
