// A day is a date on the player's calendar, as `2026-12-26`. Sums use UTC, where all days are equally long.
import { DAY_MS } from "../protocol.ts";

/** `id` is the day. */
export type DayResult = { id: string; shots: number; par: number; skill?: number };

const inUtc = (time: number) => new Date(time).toISOString().slice(0, 10);

export function today() {
  const now = new Date();
  return inUtc(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const daysAfter = (day: string, count: number) => inUtc(Date.parse(day) + count * DAY_MS);

/** Yesterday, the day and tomorrow. A player who has travelled west may have played tomorrow already. */
export const daysAround = (day: string) => [-1, 0, 1].map((count) => daysAfter(day, count));

/** How many days in a row have been played, up to `day`. A streak breaks only once a whole day is missed. */
export function streakOn(played: string[], day: string) {
  const days = new Set(played);
  return Math.max(
    ...daysAround(day).map((last) => {
      let length = 0;
      while (days.has(daysAfter(last, -length))) length++;
      return length;
    }),
  );
}

/** `done` is whether today has been played. */
export type DailyStatus = { done: boolean; streak: number };

export function dailyStatus(results: DayResult[]): DailyStatus {
  const [played, day] = [results.map(({ id }) => id), today()];
  return { done: played.includes(day), streak: streakOn(played, day) };
}
