// Cells and ships, written as on the wire: "C6" and "B4-D4".
/** @import { Cell, Ship } from "../protocol.ts" */

export const SIDE = 10;
export const AXIS = [...Array(SIDE).keys()];

/** @param {number} x */
export const columnName = (x) => String.fromCharCode(65 + x);

/** Counts from 0, and may name a cell past the right or bottom edge. @param {number} x @param {number} y */
export const cellAt = (x, y) => columnName(x) + (y + 1);

/** @param {Cell} cell */
export const positionOf = (cell) => ({ x: cell.charCodeAt(0) - 65, y: Number(cell.slice(1)) - 1 });

/** @typedef {{ x: number, y: number, length: number, across: boolean }} Shape */

/** @param {Shape} shape @returns {Ship} */
export function shipOf({ x, y, length, across }) {
  return `${cellAt(x, y)}-${across ? cellAt(x + length - 1, y) : cellAt(x, y + length - 1)}`;
}

/** @param {Ship} ship @returns {Shape} */
export function shapeOf(ship) {
  const [first = "", last = ""] = ship.split("-");
  const [start, end] = [positionOf(first), positionOf(last)];
  return { ...start, length: Math.max(end.x - start.x, end.y - start.y) + 1, across: start.y === end.y };
}

/** @param {Ship} ship @returns {Cell[]} */
export function cellsOf(ship) {
  const { x, y, length, across } = shapeOf(ship);
  return Array.from({ length }, (_, step) => (across ? cellAt(x + step, y) : cellAt(x, y + step)));
}

/** @param {Cell} cell */
export function isOnBoard(cell) {
  const { x, y } = positionOf(cell);
  return AXIS.includes(x) && AXIS.includes(y);
}

/** The cells that share a side with a ship. @param {Ship} ship @returns {Cell[]} */
export function sidesOf(ship) {
  const own = cellsOf(ship);
  const near = own
    .map(positionOf)
    .flatMap(({ x, y }) => [cellAt(x - 1, y), cellAt(x + 1, y), cellAt(x, y - 1), cellAt(x, y + 1)]);
  return near.filter((cell) => isOnBoard(cell) && !own.includes(cell));
}
