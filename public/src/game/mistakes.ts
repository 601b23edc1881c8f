// Why a shot was worse than the best one, from what its player could see.

import type { Cell } from "../protocol.ts";
import { cellsOf, isInSea, positionOf, shapeOf, shipOf, sidesOf } from "./grid.ts";
import { rewound } from "./moves.ts";
import { hadBetter, lossOf, type ReviewedShot } from "./review-summary.ts";
import { other, type View } from "./view.ts";
import { ruledOutCells, type Waters, watersOf } from "./waters.ts";
import { sonarArea } from "./weapons.ts";

export type Mistake =
  "besideWreck" | "sonarEmpty" | "leftSonar" | "alongside" | "noRoom" | "leftHit" | "shortSide" | "unlikely";

const beside = (cell: Cell) => sidesOf(`${cell}-${cell}`);

/** The hits on ships that are still afloat. */
const woundsOf = ({ hits, sunk }: Waters) => hits.filter((hit) => !sunk.flatMap(cellsOf).includes(hit));

export const woundsBeside = (waters: Waters, cell: Cell) =>
  woundsOf(waters).filter((hit) => beside(cell).includes(hit));

/** Whether a cell is at the side of two hits that are in line, where their ship cannot turn. */
export function isAlongsideHits(waters: Waters, cell: Cell) {
  const { x, y } = positionOf(cell);
  const further = woundsBeside(waters, cell).flatMap((hit) => woundsBeside(waters, hit));
  return further.map(positionOf).some((hit) => hit.x !== x && hit.y !== y);
}

function shortestAfloat({ sea, sunk }: Waters) {
  const lengths = [...sea.ships];
  for (const ship of sunk) lengths.splice(lengths.indexOf(shapeOf(ship).length), 1);
  return Math.min(...lengths);
}

function hasRoom(waters: Waters, cell: Cell) {
  const { sea, shots, hits } = waters;
  const water = [...sea.islands, ...ruledOutCells(waters), ...shots.filter((at) => !hits.includes(at))];
  const [{ x, y }, length] = [positionOf(cell), shortestAfloat(waters)];
  const starts = Array.from({ length }, (_, back) => [
    { x: x - back, y, across: true },
    { x, y: y - back, across: false },
  ]).flat();
  const isOpen = (at: Cell) => isInSea(sea, at) && !water.includes(at);
  return starts.some((start) => start.x >= 0 && start.y >= 0 && cellsOf(shipOf({ ...start, length })).every(isOpen));
}

/** `before` is the waters as they were before the shot. Null if no shot was much better. */
export function mistakeOf(before: Waters, shot: ReviewedShot): Mistake | null {
  if (!hadBetter(shot)) return null;
  const { at } = shot;
  if (before.sunk.flatMap(sidesOf).includes(at)) return "besideWreck";
  if (ruledOutCells(before).includes(at)) return "sonarEmpty";
  if (isAlongsideHits(before, at)) return "alongside";
  const follows = woundsBeside(before, at).length > 0;
  if (woundsOf(before).length && !follows) return "leftHit";
  if (!hasRoom(before, at)) return "noRoom";
  if (follows) return "shortSide";
  const sounded = before.soundings.flatMap((sounding) => sonarArea(before.sea, sounding.at));
  return sounded.includes(shot.best) && !sounded.includes(at) ? "leftSonar" : "unlikely";
}

/** What the player of move `step`, counted from 1, could see as they made it. */
export const watersBefore = (view: View, step: number, { by }: ReviewedShot): Waters => ({
  ...watersOf(rewound(view, step - 1), other(by)),
  ships: [],
  latest: [],
});

/** The kind of mistake whose misses cost the player most, if they made any. */
export function costliestMistake(view: View, shots: ReviewedShot[]) {
  const costs = new Map<Mistake, number>();
  for (const [index, shot] of shots.entries()) {
    const isOwnMiss = shot.by === view.you && shot.result === "miss";
    const mistake = isOwnMiss && mistakeOf(watersBefore(view, index + 1, shot), shot);
    if (mistake) costs.set(mistake, (costs.get(mistake) ?? 0) + lossOf(shot));
  }
  return [...costs].sort(([, one], [, another]) => another - one)[0]?.[0];
}
