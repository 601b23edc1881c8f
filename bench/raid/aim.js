// How the benchmark's players choose their shots.
/** @import { Cell, HuntView } from "../../public/src/protocol.ts" */

import { cellsOf, positionOf, rowsOf, sidesOf } from "../../public/src/game/grid.ts";
import { seededRandom } from "../../scripts/harness/random.js";

/** @typedef {(hunt: Pick<HuntView, "sea" | "shots" | "hits" | "sunk">) => Cell} Aim */

/** The seed is multiplied, so that neighbouring players' numbers begin far apart. @param {number} index */
export const randomFor = (index) => seededRandom(((index + 1) * 2654435761) % 2147483647);

/** @param {Cell[]} cells @param {() => number} random */
const anyOf = (cells, random) => String(cells[Math.floor(random() * cells.length)]);

/** Ignores its hits, and so nearly always uses all 30 shots, which is the most work and traffic. @param {() => number} random @returns {Aim} */
export function blind(random) {
  return ({ sea, shots }) => {
    const cells = rowsOf(sea).flat();
    const untried = cells.filter((cell) => !shots.includes(cell));
    return anyOf(untried, random);
  };
}

/** Fires at random, though never beside a wreck, and finishes what it hits. @param {() => number} random @returns {Aim} */
export function casual(random) {
  return ({ sea, shots, hits, sunk }) => {
    const [cells, wrecks] = [rowsOf(sea).flat(), sunk.flatMap(cellsOf)];
    const ruledOut = new Set([...shots, ...sunk.flatMap(sidesOf)]);
    const open = cells.filter((cell) => !ruledOut.has(cell));
    const damaged = hits.filter((cell) => !wrecks.includes(cell));
    const beside = damaged.flatMap((cell) => sidesOf(`${cell}-${cell}`));
    const finishing = open.filter((cell) => beside.includes(cell) && damaged.every((hit) => areInLine(cell, hit)));
    return anyOf(finishing.length ? finishing : open, random);
  };
}

/** @param {Cell} one @param {Cell} other */
const areInLine = (one, other) =>
  positionOf(one).x === positionOf(other).x || positionOf(one).y === positionOf(other).y;
