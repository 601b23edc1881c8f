// A fleet that is being placed. Each edit is an `Attempt`, which has a `fault` if the rules refuse it.

import type { Cell, Sea, Ship } from "../protocol.ts";
import { fleetFault, type SpotFault, spotFault } from "./fleet.ts";
import { cellsOf, positionOf, type Shape, shapeOf, shipOf } from "./grid.ts";

export type Draft = { ships: Ship[]; across: boolean };
export type Attempt = { index: number; ship: Ship; fault: SpotFault | null };

export const EMPTY_DRAFT: Draft = { ships: [], across: true };

export const isLegal = (sea: Sea, { ships }: Draft) => !fleetFault(sea, ships, ships.length);

function attempt(sea: Sea, ships: Ship[], index: number, shape: Shape): Attempt {
  const [ship, others] = [shipOf(shape), ships.filter((_, other) => other !== index)];
  return { index, ship, fault: spotFault(sea, ship, others) };
}

function keptOnBoard(sea: Sea, { x, y, length, across }: Shape): Shape {
  const clamp = (position: number, size: number) => Math.max(0, Math.min(sea.size - size, position));
  return { x: clamp(x, across ? length : 1), y: clamp(y, across ? 1 : length), length, across };
}

function shipOver(ships: Ship[], cell: Cell) {
  const ship = ships.find((placed) => cellsOf(placed).includes(cell));
  return ship ? { index: ships.indexOf(ship), shape: shapeOf(ship) } : null;
}

/** Starts the next ship at `cell`. */
export function tryNext(sea: Sea, { ships, across }: Draft, cell: Cell): Attempt | null {
  const length = sea.ships[ships.length];
  return length ? attempt(sea, ships, ships.length, { ...positionOf(cell), length, across }) : null;
}

/** Slides the ship held at `from` so that the same part of it is at `to`. */
export function tryMove(sea: Sea, { ships }: Draft, from: Cell, to: Cell) {
  const held = shipOver(ships, from);
  if (!held) return null;
  const [{ index, shape }, start, end] = [held, positionOf(from), positionOf(to)];
  return attempt(
    sea,
    ships,
    index,
    keptOnBoard(sea, { ...shape, x: shape.x + end.x - start.x, y: shape.y + end.y - start.y }),
  );
}

/** Rotates the ship on `cell` around that cell. If it does not fit, it slides along as little as it must. */
export function tryRotate(sea: Sea, { ships }: Draft, cell: Cell) {
  const held = shipOver(ships, cell);
  if (!held) return null;
  const [{ index, shape }, { x, y }] = [held, positionOf(cell)];
  const pivot = x - shape.x + y - shape.y;
  const pivots = [...Array(shape.length).keys()].sort((a, b) => Math.abs(a - pivot) - Math.abs(b - pivot));
  const attempts = pivots.map((offset) => {
    const start = shape.across ? { x, y: y - offset } : { x: x - offset, y };
    return attempt(sea, ships, index, keptOnBoard(sea, { ...start, length: shape.length, across: !shape.across }));
  });
  return attempts.find(({ fault }) => !fault) ?? attempts[0] ?? null;
}

/** A refused attempt changes nothing. */
export function applyAttempt(draft: Draft, { index, ship, fault }: Attempt): Draft {
  return fault ? draft : { ...draft, ships: [...draft.ships.slice(0, index), ship, ...draft.ships.slice(index + 1)] };
}

export const rotated = (draft: Draft): Draft => ({ ...draft, across: !draft.across });
