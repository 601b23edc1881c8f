import { meets, ratioOf } from "../../bench/figures.js";
import { expect, test } from "./support.js";

test("a benchmark's ratio is the median of its batches' own, whatever the machine's speed in each", () => {
  expect(ratioOf([1, 12, 2.5, 90, 7], [1, 8, 2, 10, 4])).toEqual({ ratio: 1.5, spread: 0.25 });
});

test("a goal is missed only by more than the spread, or by a figure that is missing", () => {
  const measured = { ratio: 1.5, spread: 0.25 };
  expect([1.2, 1.25].map((most) => meets(measured, { most }))).toEqual([false, true]);
  expect([1.75, 1.8].map((least) => meets(measured, { least }))).toEqual([true, false]);
  expect(meets(ratioOf([], []), { most: 2 })).toBe(false);
});
