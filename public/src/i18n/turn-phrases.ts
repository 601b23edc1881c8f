// What a whole turn did, for the player who missed it.

import { lastTurn } from "../game/moves.ts";
import { sankFleet } from "../game/seats.ts";
import { hitsOf, opponentOf, type View } from "../game/view.ts";
import { named } from "./names.ts";
import { reportText, turnPhrase } from "./phrases.ts";
import { t } from "./words.ts";

/** The opponent's last turn, for a screen reader. */
export function turnSummary(view: View) {
  const shots = lastTurn(view).map((report) => t("result.at", { cell: report.at, result: reportText(view, report) }));
  const next = view.to_move ? `. ${t(...turnPhrase(view))}` : "";
  return `${t("replay.title", named(opponentOf(view)))}: ${shots.join(t("comma"))}${next}`;
}

function lastTurnNews(view: View) {
  const reports = lastTurn(view);
  const [wrecks, hits] = [reports.flatMap((report) => report.wrecks), reports.flatMap((report) => report.hits)];
  const [wreck, another] = wrecks.map(({ kind }) => t(`ship.${kind}`).toLowerCase());
  if (another) return t("news.sankSeveral", { count: wrecks.length });
  if (wreck) return t("news.sank", { ship: wreck });
  return hits.length ? t("news.hit", { count: hits.length }) : t("news.missed");
}

/** The message for a friend whom the game waits for. It tells only what their own screen will show. */
export function newsFor(view: View) {
  const [mine, theirs] = hitsOf(view);
  if (sankFleet(view)) return `${t("news.won", { mine, theirs })} ${t("remind.rematch")}`;
  if (view.phase === "over") return t("remind.rematch");
  if (view.phase === "placing") return t("news.placed");
  if (view.moves.at(-1)?.by !== view.you) return t("remind.message");
  return t("news.yourTurn", { news: lastTurnNews(view), mine, theirs }).replace(/[\u2068\u2069]/g, "");
}
