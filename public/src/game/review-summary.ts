// The figures that sum up a review.
import type * as Wire from "../protocol.ts";
import type { Cell, Sea, Seat } from "../protocol.ts";
import { clockFired } from "./clock.ts";
import { positionOf } from "./grid.ts";
import type { View } from "./view.ts";

export type ReviewedShot = Wire.ReviewedShot & { byClock?: boolean };

/** "Find the better shot", on the costliest shot of `seat` at `index`. `picked` is the last cell tried. */
export type Exercise = { seat: Seat; index: number; picked?: Cell };

const COSTLIEST = 3;
/** A smaller loss is within the error of the estimate. */
const NOTABLE_LOSS = 0.03;

/** How much less likely a shot was to hit than the best one. */
export const lossOf = (shot: ReviewedShot) => shot.best_chance - shot.chance;

export const hadBetter = (shot: ReviewedShot) => !shot.byClock && !shot.weapon && lossOf(shot) > NOTABLE_LOSS;

/** The chance that a cell had of holding a ship, just before `shot`. */
export function chanceAt({ size }: Sea, shot: ReviewedShot, cell: Cell) {
  const { x, y } = positionOf(cell);
  return (shot.chances[y * size + x] ?? 0) / 100;
}

/** The shot as it would have been at another cell. */
export const shotAt = (sea: Sea, shot: ReviewedShot, at: Cell) =>
  at === shot.at ? shot : { ...shot, at, chance: chanceAt(sea, shot, at) };

const didHit = ({ result }: ReviewedShot) => result === "hit" || result === "sunk";

const total = (shots: ReviewedShot[], field: "chance" | "best_chance") =>
  shots.reduce((sum, shot) => sum + shot[field], 0);

/**
 * How one side played, or null if it never fired. Skill and luck leave out the shots that the clock fired. Skill
 * also leaves out weapons, which are not compared with the best shot, and nothing counts a sonar.
 */
export function summarise(shots: ReviewedShot[], seat: Seat) {
  const own = shots
    .map((shot, index) => ({ ...shot, step: index + 1 }))
    .filter(({ by, weapon }) => by === seat && weapon !== "sonar");
  if (!own.length) return null;
  const hits = own.filter(didHit).length;
  const chosen = own.filter(({ byClock }) => !byClock);
  const plain = chosen.filter(({ weapon }) => !weapon);
  const onOffer = total(plain, "best_chance");
  // A long shot that hit cost nothing. It shows as luck.
  const costly = own.filter((shot) => shot.result === "miss" && hadBetter(shot)).sort((a, b) => lossOf(b) - lossOf(a));
  return {
    accuracy: hits / own.length,
    skill: plain.length ? (onOffer ? total(plain, "chance") / onOffer : 1) : null,
    luck: chosen.filter(didHit).length - total(chosen, "chance"),
    byClock: own.length - chosen.length,
    // Several misses that passed over the same cell are one mistake.
    costliest: costly.filter((shot) => shot === costly.find(({ best }) => best === shot.best)).slice(0, COSTLIEST),
  };
}

export const markClockShots = (view: View, shots: Wire.ReviewedShot[]): ReviewedShot[] =>
  shots.map((shot) => ({ ...shot, byClock: clockFired(view, shot) }));
