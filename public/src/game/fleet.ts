// The page's copy of the placing rule, for instant feedback. The server has the last word.

import type { Sea, Ship } from "../protocol.ts";
import { cellsOf, isInSea, shapeOf, shipOf, sidesOf } from "./grid.ts";

type ShipKind = "carrier" | "battleship" | "cruiser" | "submarine" | "destroyer";
export type ShipType = { kind: ShipKind; length: number };
export type NamedShip = ShipType & { ship: Ship };
export type SpotFault = "off_board" | "island" | "overlap" | "side_contact";

/** The rules do not tell two ships of one length apart, so the first ship of 3 is the cruiser. */
function typeOf(length: number, earlierLengths: number[]): ShipType {
  if (length === 3) return { length, kind: earlierLengths.includes(3) ? "submarine" : "cruiser" };
  return { length, kind: length < 3 ? "destroyer" : length === 4 ? "battleship" : "carrier" };
}

/** A sea's ships, in placing order. */
export const shipTypes = ({ ships }: Sea) => ships.map((length, index) => typeOf(length, ships.slice(0, index)));

export function withTypes(ships: Ship[]): NamedShip[] {
  const lengths = ships.map((ship) => shapeOf(ship).length);
  return ships.map((ship, index) => ({ ...typeOf(shapeOf(ship).length, lengths.slice(0, index)), ship }));
}

/** Why `ship` cannot lie among `others`, if it cannot. */
export function spotFault(sea: Sea, ship: Ship, others: Ship[]): SpotFault | null {
  const [cells, taken] = [cellsOf(ship), others.flatMap(cellsOf)];
  if (!cells.every((cell) => isInSea(sea, cell))) return "off_board";
  if (cells.some((cell) => sea.islands.includes(cell))) return "island";
  if (cells.some((cell) => taken.includes(cell))) return "overlap";
  return sidesOf(ship).some((cell) => taken.includes(cell)) ? "side_contact" : null;
}

/** Why `ships` are not the first `count` of a fleet, if they are not. */
export function fleetFault(sea: Sea, ships: Ship[], count = sea.ships.length) {
  if (ships.some((ship) => shipOf(shapeOf(ship)) !== ship)) return "not_straight";
  const lengths = ships.map((ship) => shapeOf(ship).length).sort((a, b) => b - a);
  if (String(lengths) !== String(sea.ships.slice(0, count))) return "wrong_ships";
  return ships.map((ship, index) => spotFault(sea, ship, ships.slice(0, index))).find(Boolean) ?? null;
}

/** Uniform over all legal fleets: a bad draw is thrown away whole. */
export function randomFleet(sea: Sea, random: () => number): Ship[] {
  const below = (limit: number) => Math.floor(random() * limit);
  for (;;) {
    const ships = sea.ships.map((length) => {
      const [along, aside, across] = [below(sea.size - length + 1), below(sea.size), random() < 0.5];
      return shipOf({ x: across ? along : aside, y: across ? aside : along, length, across });
    });
    if (!fleetFault(sea, ships)) return ships;
  }
}
