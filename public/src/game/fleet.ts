// The page's copy of the placing rule, for instant feedback. The server has the last word.

import { BOARD_SIZE, SHIP_LENGTHS, type Ship } from "../protocol.ts";
import { cellsOf, isOnBoard, shapeOf, shipOf, sidesOf } from "./grid.ts";

/** In placing order. */
const SHIP_KINDS = ["carrier", "battleship", "cruiser", "submarine", "destroyer"] as const;
export const SHIP_TYPES = SHIP_KINDS.map((kind, index): ShipType => ({ kind, length: SHIP_LENGTHS[index] ?? 0 }));

export type ShipType = { kind: (typeof SHIP_KINDS)[number]; length: number };
export type SpotFault = "off_board" | "overlap" | "side_contact";

/** Why `ship` cannot lie among `others`, if it cannot. */
export function spotFault(ship: Ship, others: Ship[]): SpotFault | null {
  const taken = others.flatMap(cellsOf);
  if (!cellsOf(ship).every(isOnBoard)) return "off_board";
  if (cellsOf(ship).some((cell) => taken.includes(cell))) return "overlap";
  return sidesOf(ship).some((cell) => taken.includes(cell)) ? "side_contact" : null;
}

/** Why `ships` are not the first `count` of a fleet, if they are not. */
export function fleetFault(ships: Ship[], count: number = SHIP_TYPES.length) {
  if (ships.some((ship) => shipOf(shapeOf(ship)) !== ship)) return "not_straight";
  const lengths = ships.map((ship) => shapeOf(ship).length).sort((a, b) => b - a);
  if (String(lengths) !== String(SHIP_TYPES.slice(0, count).map(({ length }) => length))) return "wrong_ships";
  return ships.map((ship, index) => spotFault(ship, ships.slice(0, index))).find(Boolean) ?? null;
}

/** Uniform over all legal fleets: a bad draw is thrown away whole. */
export function randomFleet(random: () => number): Ship[] {
  const below = (limit: number) => Math.floor(random() * limit);
  for (;;) {
    const ships = SHIP_TYPES.map(({ length }) => {
      const [along, aside, across] = [below(BOARD_SIZE - length + 1), below(BOARD_SIZE), random() < 0.5];
      return shipOf({ x: across ? along : aside, y: across ? aside : along, length, across });
    });
    if (!fleetFault(ships)) return ships;
  }
}

/** Names each ship. The rules do not tell the two ships of 3 apart, so the first listed is the cruiser. */
export function withTypes(ships: Ship[]): (ShipType & { ship: Ship })[] {
  const unused = [...SHIP_TYPES];
  return ships.flatMap((ship) => {
    const index = unused.findIndex(({ length }) => length === shapeOf(ship).length);
    return unused.splice(index, 1).map((type) => ({ ...type, ship }));
  });
}
