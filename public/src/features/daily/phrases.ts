import type { HuntResult, PuzzleResult } from "../../game/days.ts";
import { dateText } from "../../i18n/dates.ts";
import { type Phrase, t } from "../../i18n/words.ts";
import { clockText } from "../../ui/timer.ts";
import { numberOf } from "./calendar.ts";

/** Keeps a line with no letter in it running left to right, in an Arabic chat too. */
const LEFT_TO_RIGHT = "\u200e";

export function againstPar({ shots, par }: HuntResult): Phrase {
  if (shots === par) return ["daily.level"];
  return [shots < par ? "daily.under" : "daily.over", { shots: t("shots", { count: Math.abs(shots - par) }) }];
}

/** It names no cell, so it spoils nothing. */
export function shareLines(result: PuzzleResult | HuntResult) {
  const score =
    "stars" in result
      ? `${LEFT_TO_RIGHT}#${numberOf(result.id)} ${"⭐".repeat(result.stars)} ${clockText(result.seconds)}`
      : `${dateText(result.id)}: ${t("daily.share", { shots: t("shots", { count: result.shots }), par: result.par })}`;
  return `${t("title")} · ${t("daily.title")}\n${score}`;
}
