import { languageShown } from "./words.ts";

/** The same date for everyone, whatever calendar their region prefers. */
export const dateText = (day: string, parts: Intl.DateTimeFormatOptions = { day: "numeric", month: "long" }) =>
  new Date(day).toLocaleDateString(`${languageShown()}-u-ca-gregory-nu-latn`, { ...parts, timeZone: "UTC" });
