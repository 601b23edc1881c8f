// A day is a date on the player's calendar, as `2026-12-26`. Sums use UTC, where all days are equally long.
import { DAY_MS } from "../protocol.ts";

/** `id` is the day. A result that is `late` is outside the streak. */
export type DayResult = { id: string; late?: boolean };
export type PuzzleResult = DayResult & { stars: number; seconds: number };
/** Of a day that was played as a plain hunt, with no counts. */
export type HuntResult = DayResult & { shots: number; par: number; skill?: number };

const inUtc = (time: number) => new Date(time).toISOString().slice(0, 10);

export function today() {
  const now = new Date();
  return inUtc(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const daysAfter = (day: string, count: number) => inUtc(Date.parse(day) + count * DAY_MS);

/** Yesterday, the day and tomorrow. A player who has travelled west may have played tomorrow already. */
export const daysAround = (day: string) => [-1, 0, 1].map((count) => daysAfter(day, count));

/**
 * How many days in a row have been played, up to `day`. A streak breaks only once a whole day is missed.
 * The `finishable` day, whose try is still open, neither counts nor breaks it.
 */
export function streakOn(played: string[], day: string, finishable?: string) {
  const days = new Set(played);
  return Math.max(
    ...daysAround(day).map((last) => {
      let length = 0;
      for (let at = last; days.has(at) || at === finishable; at = daysAfter(at, -1)) length += Number(days.has(at));
      return length;
    }),
  );
}
