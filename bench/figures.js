// Turns timings into figures, and judges a ratio against its goal.
/** @import { Row } from "./server.js" */

/** @param {() => Promise<unknown>} action */
export async function milliseconds(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** @param {number} value */
export const ms = (value) => `${value.toFixed(2)} ms`;

/** @param {number} share */
export const percent = (share) => `${(share * 100).toFixed(1)}%`;

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values @param {number} fraction */
export const quantile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * fraction)] ?? Number.NaN;

/** @typedef {{ ratio: number, spread: number }} Ratio */

/**
 * The median of the batches' own ratios, so that a machine which slows down slows both sides of each.
 * The spread is half of their interquartile range.
 * @param {number[]} measured @param {number[]} beside one figure for each batch, in both
 * @returns {Ratio}
 */
export function ratioOf(measured, beside) {
  const ratios = measured.map((value, batch) => value / (beside[batch] ?? Number.NaN));
  return { ratio: quantile(ratios, 0.5), spread: (quantile(ratios, 0.75) - quantile(ratios, 0.25)) / 2 };
}

/** A miss counts only if it is larger than the spread. @param {Ratio} measured @param {{ most?: number, least?: number }} goal */
export const meets = ({ ratio, spread }, { most = Number.POSITIVE_INFINITY, least = 0 }) =>
  ratio - spread <= most && ratio + spread >= least;

/**
 * @param {string} measure @param {number[]} measured @param {number[]} beside
 * @param {{ most?: number, least?: number }} [goal] @returns {Row}
 */
export function ratioRow(measure, measured, beside, goal = {}, show = ms) {
  const found = ratioOf(measured, beside);
  const shown = `${show(quantile(measured, 0.5))} (${found.ratio.toFixed(2)}× ± ${found.spread.toFixed(2)})`;
  const wanted = goal.most ? `at most ${goal.most}×` : goal.least ? `at least ${goal.least}×` : "";
  return [measure, shown, show(quantile(beside, 0.5)), wanted, meets(found, goal)];
}
