// The reason that the review gives for a poor shot.

import { mistakeOf } from "../../public/src/game/mistakes.ts";
import { newWaters } from "../../public/src/game/waters.ts";
import { SEAS } from "../../public/src/protocol.ts";
import { expect, test } from "./support.js";

const WRECK = { hits: ["A1", "B1"], sunk: ["A1-B1"] };

for (const [expected, at, { hits = [], misses = [], ...rest }] of [
  ["besideWreck", "C1", WRECK],
  ["unlikely", "C2", WRECK],
  ["sonarEmpty", "E5", { soundings: [{ at: "E4", count: 0 }] }],
  ["unlikely", "E5", { soundings: [{ at: "E4", count: 1 }] }],
  ["leftSonar", "H8", { soundings: [{ at: "E4", count: 3 }] }],
  ["alongside", "E6", { hits: ["E5", "F5"] }],
  ["shortSide", "D5", { hits: ["E5", "F5"] }],
  ["noRoom", "J10", { misses: ["I10", "J9"] }],
  ["unlikely", "J10", { misses: ["H10", "J9"] }],
  // The only ship of 2 has sunk.
  ["noRoom", "J10", { ...WRECK, misses: ["H10", "J9"] }],
  ["noRoom", "A1", { sea: { ...SEAS.classic, islands: ["B1", "A2"] } }],
  ["leftHit", "J10", { hits: ["E5"], misses: ["I10", "J9"] }],
]) {
  test(`a shot at ${at} is ${expected} after ${JSON.stringify({ hits, misses, ...rest })}`, () => {
    const before = { ...newWaters(SEAS.classic, []), hits, shots: [...hits, ...misses], ...rest };
    expect(mistakeOf(before, { at, best: "E4", chance: 0.1, best_chance: 0.4 })).toBe(expected);
  });
}

test("a shot near the best, a weapon and the clock's shot are no mistake", () => {
  const shot = { at: "A1", chance: 0.1, best_chance: 0.4 };
  const shots = [{ chance: 0.38 }, { weapon: "barrage" }, { byClock: true }].map((more) => ({ ...shot, ...more }));
  expect(shots.map((each) => mistakeOf(newWaters(SEAS.classic, []), each))).toEqual([null, null, null]);
});
