// Questions about a sea: its size, its list of ships and its islands.

import { type Cell, SEAS, type Sea, type SeaName } from "../protocol.ts";
import { cellAt, positionOf } from "./grid.ts";

/** How many cells a whole fleet covers, which is the number of hits that wins. */
export const fleetCells = ({ ships }: Sea) => ships.reduce((sum, length) => sum + length, 0);

/** The positions along one side, from 0. */
export const axisOf = ({ size }: Sea) => [...Array(size).keys()];

export const rowsOf = (sea: Sea) => axisOf(sea).map((y) => axisOf(sea).map((x) => cellAt(x, y)));

export function isInSea({ size }: Sea, cell: Cell) {
  const { x, y } = positionOf(cell);
  return [x, y].every((position) => position >= 0 && position < size);
}

/** The name by which a new game can ask for this sea. */
export const seaName = (sea: Sea) =>
  (Object.keys(SEAS) as SeaName[]).find((name) =>
    (["size", "ships", "islands"] as const).every((field) => String(SEAS[name][field]) === String(sea[field])),
  );
