// The cells that a task lights, to show its idea on the grid.

import { positionOf, rowsOf } from "../../game/grid.ts";
import { isAlongsideHits, woundsBeside } from "../../game/mistakes.ts";
import { ruledOutCells, type Waters } from "../../game/waters.ts";
import type { Cell } from "../../protocol.ts";

const onEvery = (pitch: number) => (_: Waters, cell: Cell) => (positionOf(cell).x + positionOf(cell).y) % pitch === 0;

const GUIDES = {
  follow: (waters: Waters, cell: Cell) => woundsBeside(waters, cell).length > 0 && !isAlongsideHits(waters, cell),
  checkerboard: onEvery(2),
  diagonals: onEvery(4),
};

export type Guide = keyof typeof GUIDES;

export function guidedCells(guide: Guide, waters: Waters) {
  const known = [...waters.shots, ...ruledOutCells(waters)];
  return rowsOf(waters.sea)
    .flat()
    .filter((cell) => !known.includes(cell) && GUIDES[guide](waters, cell));
}
