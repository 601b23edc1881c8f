// Turns timings into figures, and judges a ratio against its goal.

/** @param {() => Promise<unknown>} action */
export async function milliseconds(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** @param {number} value */
export const ms = (value) => `${value.toFixed(2)} ms`;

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
