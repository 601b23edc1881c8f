import { DAY_MS } from "../protocol.ts";
import { languageShown } from "./words.ts";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** How long ago a time was, such as "3 hours ago". */
export function ageText(time: number) {
  const age = Math.max(0, Date.now() - time);
  const words = new Intl.RelativeTimeFormat(`${languageShown()}-u-nu-latn`, { numeric: "auto", style: "short" });
  if (age >= DAY_MS) return words.format(-Math.floor(age / DAY_MS), "day");
  if (age >= HOUR_MS) return words.format(-Math.floor(age / HOUR_MS), "hour");
  return age >= MINUTE_MS ? words.format(-Math.floor(age / MINUTE_MS), "minute") : words.format(0, "second");
}
