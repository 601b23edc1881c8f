// A day is a date on the player's calendar, as `2026-12-26`. Sums are done in UTC, where every day is as long as the next.

/** @typedef {{ id: string, shots: number, par: number, skill?: number }} DayResult its `id` is the day */

const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {number} time */
const inUtc = (time) => new Date(time).toISOString().slice(0, 10);

export function today() {
  const now = new Date();
  return inUtc(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @param {string} day @param {number} count */
export const daysAfter = (day, count) => inUtc(Date.parse(day) + count * DAY_MS);

/** Tomorrow is among them for whoever has travelled west. @param {string} day */
export const daysAround = (day) => [-1, 0, 1].map((count) => daysAfter(day, count));

/** The days in a row that have been played, up to this one. It is not broken until a whole day has been missed. @param {string[]} played @param {string} day */
export function streakOn(played, day) {
  const days = new Set(played);
  return Math.max(
    ...daysAround(day).map((last) => {
      let length = 0;
      while (days.has(daysAfter(last, -length))) length++;
      return length;
    }),
  );
}

/** Whether today has been played, and the streak. @param {DayResult[]} results */
export function standingToday(results) {
  const [played, day] = [results.map(({ id }) => id), today()];
  return { done: played.includes(day), streak: streakOn(played, day) };
}
