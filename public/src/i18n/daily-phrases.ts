import type { Attack } from "../game/view.ts";
import { languageShown, type Phrase, t } from "./words.ts";

/** Keeps a line with no letter in it running left to right, in an Arabic chat too. */
const LEFT_TO_RIGHT = "\u200e";

/** The same date for everyone, whatever calendar their region prefers. */
export const dateText = (day: string) =>
  new Date(day).toLocaleDateString(`${languageShown()}-u-ca-gregory-nu-latn`, {
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });

export function againstPar(shots: number, par: number): Phrase {
  if (shots === par) return ["daily.level"];
  return [shots < par ? "daily.under" : "daily.over", { shots: t("shots", { count: Math.abs(shots - par) }) }];
}

/** The text to share: hits and misses in firing order, with no positions. */
export function dailyShareText(day: string, { shots, hits }: Attack, par: number) {
  const score = t("daily.share", { shots: t("shots", { count: shots.length }), par });
  const line = shots.map((at) => (hits.includes(at) ? "💥" : "·")).join("");
  return [`${t("title")} · ${t("daily.title")} · ${dateText(day)}`, score, LEFT_TO_RIGHT + line].join("\n");
}
