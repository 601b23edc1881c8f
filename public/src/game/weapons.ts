// The page's copy of each weapon's shape, for the preview. The server has the last word.

import type { Cell, Sea, Weapon } from "../protocol.ts";
import { axisOf, cellAt, isInSea, positionOf } from "./grid.ts";

const STEPS = [-1, 0, 1];

export function sonarArea(sea: Sea, at: Cell) {
  const { x, y } = positionOf(at);
  const square = STEPS.flatMap((down) => STEPS.map((across) => cellAt(x + across, y + down)));
  return square.filter((cell) => isInSea(sea, cell));
}

/** A sonar's square without its corners. */
function barrageArea(sea: Sea, at: Cell) {
  const { x, y } = positionOf(at);
  return sonarArea(sea, at).filter((cell) => positionOf(cell).x === x || positionOf(cell).y === y);
}

function torpedoPath(sea: Sea, at: Cell) {
  const row = axisOf(sea).map((x) => cellAt(x, positionOf(at).y));
  const island = row.findIndex((cell) => sea.islands.includes(cell));
  return island < 0 ? row : row.slice(0, island);
}

/** The cells that a weapon aimed `at` a cell can reach. A torpedo stops sooner if it hits a ship. */
export function reachOf(sea: Sea, tried: Cell[], weapon: Weapon, at: Cell) {
  if (weapon === "sonar") return sonarArea(sea, at);
  const cells = weapon === "torpedo" ? torpedoPath(sea, at) : barrageArea(sea, at);
  return cells.filter((cell) => !tried.includes(cell) && !sea.islands.includes(cell));
}
