// The page's copy of each weapon's shape, for the preview. The server has the last word.

import type { Cell, Sea, Weapon } from "../protocol.ts";
import { positionOf } from "./grid.ts";
import { rowsOf } from "./sea.ts";

function cellsWhere(sea: Sea, at: Cell, keep: (across: number, down: number) => boolean) {
  const centre = positionOf(at);
  return rowsOf(sea)
    .flat()
    .filter((cell) => keep(Math.abs(positionOf(cell).x - centre.x), Math.abs(positionOf(cell).y - centre.y)));
}

export const sonarArea = (sea: Sea, at: Cell) => cellsWhere(sea, at, (across, down) => across <= 1 && down <= 1);

function torpedoPath(sea: Sea, at: Cell) {
  const row = rowsOf(sea)[positionOf(at).y] ?? [];
  const island = row.findIndex((cell) => sea.islands.includes(cell));
  return island < 0 ? row : row.slice(0, island);
}

/** The cells that a weapon aimed `at` a cell can reach. A torpedo stops sooner if it hits a ship. */
export function reachOf(sea: Sea, tried: Cell[], weapon: Weapon, at: Cell) {
  if (weapon === "sonar") return sonarArea(sea, at);
  const cells = weapon === "torpedo" ? torpedoPath(sea, at) : cellsWhere(sea, at, (across, down) => across + down <= 1);
  return cells.filter((cell) => !tried.includes(cell) && !sea.islands.includes(cell));
}
