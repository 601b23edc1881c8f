// A fleet being placed. Each edit is an attempt, which either stands or says why not.
/** @import { Cell, Ship } from "../protocol.ts" */
/** @import { SpotFault } from "./fleet.ts" */
/** @import { Shape } from "./grid.ts" */
import { fleetFault, SHIP_TYPES, spotFault } from "./fleet.ts";
import { cellsOf, positionOf, SIDE, shapeOf, shipOf } from "./grid.ts";

/** @typedef {{ ships: Ship[], across: boolean }} Draft */
/** @typedef {{ index: number, ship: Ship, fault: SpotFault | null }} Attempt */

/** @type {Draft} */
export const EMPTY_DRAFT = { ships: [], across: true };

/** A draft from the browser's storage, which may hold anything. @param {any} saved @returns {Draft} */
export function readDraft(saved) {
  const ships = saved?.ships;
  const wellFormed = Array.isArray(ships) && ships.every((ship) => typeof ship === "string");
  return wellFormed && !fleetFault(ships, ships.length) ? { ships, across: saved.across !== false } : EMPTY_DRAFT;
}

/** @param {Ship[]} ships @param {number} index @param {Shape} shape @returns {Attempt} */
function attempt(ships, index, shape) {
  const [ship, others] = [shipOf(shape), ships.filter((_, other) => other !== index)];
  return { index, ship, fault: spotFault(ship, others) };
}

/** @param {Shape} shape @returns {Shape} */
function keptOnBoard({ x, y, length, across }) {
  /** @param {number} position @param {number} size */
  const clamp = (position, size) => Math.max(0, Math.min(SIDE - size, position));
  return { x: clamp(x, across ? length : 1), y: clamp(y, across ? 1 : length), length, across };
}

/** @param {Ship[]} ships @param {Cell} cell */
function shipOver(ships, cell) {
  const ship = ships.find((placed) => cellsOf(placed).includes(cell));
  return ship ? { index: ships.indexOf(ship), shape: shapeOf(ship) } : null;
}

/** Starts the next ship at `cell`. @param {Draft} draft @param {Cell} cell @returns {Attempt | null} */
export function tryNext({ ships, across }, cell) {
  const next = SHIP_TYPES[ships.length];
  return next ? attempt(ships, ships.length, { ...positionOf(cell), length: next.length, across }) : null;
}

/** Slides the ship held at `from` so that the same part of it is at `to`. @param {Draft} draft @param {Cell} from @param {Cell} to */
export function tryMove({ ships }, from, to) {
  const held = shipOver(ships, from);
  if (!held) return null;
  const [{ index, shape }, start, end] = [held, positionOf(from), positionOf(to)];
  return attempt(ships, index, keptOnBoard({ ...shape, x: shape.x + end.x - start.x, y: shape.y + end.y - start.y }));
}

/**
 * Turns the ship over `cell` about that cell. If it does not fit so, it slides along as little as it must.
 * @param {Draft} draft @param {Cell} cell
 */
export function tryTurn({ ships }, cell) {
  const held = shipOver(ships, cell);
  if (!held) return null;
  const [{ index, shape }, { x, y }] = [held, positionOf(cell)];
  const grip = x - shape.x + y - shape.y;
  const grips = [...Array(shape.length).keys()].sort((a, b) => Math.abs(a - grip) - Math.abs(b - grip));
  const attempts = grips.map((offset) => {
    const start = shape.across ? { x, y: y - offset } : { x: x - offset, y };
    return attempt(ships, index, keptOnBoard({ ...start, length: shape.length, across: !shape.across }));
  });
  return attempts.find(({ fault }) => !fault) ?? attempts[0] ?? null;
}

/** The draft after an attempt. A refused one changes nothing. @param {Draft} draft @param {Attempt} attempt @returns {Draft} */
export function after(draft, { index, ship, fault }) {
  return fault ? draft : { ...draft, ships: [...draft.ships.slice(0, index), ship, ...draft.ships.slice(index + 1)] };
}

/** @param {Draft} draft @returns {Draft} */
export const rotated = (draft) => ({ ...draft, across: !draft.across });
