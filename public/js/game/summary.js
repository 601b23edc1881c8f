/** @import { Seat } from "../wire.js" */
/** @import { ReviewedShot } from "./known.js" */

const COSTLIEST = 3;
/** A smaller loss is within the error of the estimate. */
export const NOTABLE_LOSS = 0.03;

/** How much chance a shot gave up. @param {ReviewedShot} shot */
export const lossOf = (shot) => shot.best_chance - shot.chance;

/** @param {ReviewedShot} shot */
export const didHit = ({ result }) => result === "hit" || result === "sunk";

/** How one side played, or null if it never fired. @param {ReviewedShot[]} shots @param {Seat} seat */
export function summarise(shots, seat) {
  const own = shots.map((shot, index) => ({ ...shot, step: index + 1 })).filter(({ by }) => by === seat);
  if (!own.length) return null;
  const hits = own.filter(didHit).length;
  const expected = own.reduce((sum, { chance }) => sum + chance, 0);
  const onOffer = own.reduce((sum, { best_chance }) => sum + best_chance, 0);
  // A long shot that hit cost nothing. It shows as luck.
  const costly = own
    .filter((shot) => shot.result === "miss" && lossOf(shot) > NOTABLE_LOSS)
    .sort((a, b) => lossOf(b) - lossOf(a));
  return {
    accuracy: hits / own.length,
    skill: onOffer ? expected / onOffer : 1,
    luck: hits - expected,
    costliest: costly.slice(0, COSTLIEST),
  };
}
