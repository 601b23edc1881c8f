// Cells and ships, written as on the wire: "C6" and "B4-D4".

import type { Cell, Sea, Ship } from "../protocol.ts";

export const columnName = (x: number) => String.fromCharCode(65 + x);

/** Counts from 0, and may name a cell outside the sea. */
export const cellAt = (x: number, y: number) => columnName(x) + (y + 1);

export const positionOf = (cell: Cell) => ({ x: cell.charCodeAt(0) - 65, y: Number(cell.slice(1)) - 1 });

/** The positions along one side, from 0. */
export const axisOf = ({ size }: Sea) => [...Array(size).keys()];

export const rowsOf = (sea: Sea) => axisOf(sea).map((y) => axisOf(sea).map((x) => cellAt(x, y)));

export function isInSea({ size }: Sea, cell: Cell) {
  const { x, y } = positionOf(cell);
  return [x, y].every((position) => position >= 0 && position < size);
}

export type Shape = { x: number; y: number; length: number; across: boolean };

export function shipOf({ x, y, length, across }: Shape): Ship {
  return `${cellAt(x, y)}-${across ? cellAt(x + length - 1, y) : cellAt(x, y + length - 1)}`;
}

export function shapeOf(ship: Ship): Shape {
  const [first = "", last = ""] = ship.split("-");
  const [start, end] = [positionOf(first), positionOf(last)];
  return { ...start, length: Math.max(end.x - start.x, end.y - start.y) + 1, across: start.y === end.y };
}

export function cellsOf(ship: Ship): Cell[] {
  const { x, y, length, across } = shapeOf(ship);
  return Array.from({ length }, (_, step) => (across ? cellAt(x + step, y) : cellAt(x, y + step)));
}

/** The cells that share a side with a ship. Some may be outside the sea. */
export function sidesOf(ship: Ship): Cell[] {
  const own = cellsOf(ship);
  const near = own
    .map(positionOf)
    .flatMap(({ x, y }) => [cellAt(x - 1, y), cellAt(x + 1, y), cellAt(x, y - 1), cellAt(x, y + 1)]);
  return near.filter((cell) => !own.includes(cell));
}
