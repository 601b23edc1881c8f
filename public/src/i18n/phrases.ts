// Phrases that are both shown and spoken.

import { clockFired, isPaused } from "../game/clock.ts";
import { type MoveReport, movesBy } from "../game/moves.ts";
import { hasNoResult, ownSide } from "../game/seats.ts";
import { storyOf } from "../game/story.ts";
import { needsOneHit, opponentOf, other, type View } from "../game/view.ts";
import { SEATS } from "../protocol.ts";
import { named } from "./names.ts";
import { type Phrase, t } from "./words.ts";

export function reportText({ you }: View, { by, result, wrecks, count }: MoveReport) {
  if (count !== undefined) return t("result.sounded", { count });
  if (result !== "sunk") return t(`result.${result}`);
  if (you && by !== you) return wrecks.map(({ kind }) => t(`lost.${kind}`)).join(" ");
  const key = you ? "result.youSank" : "result.sunkShip";
  return wrecks.map(({ kind }) => t(key, { ship: t(`ship.${kind}`) })).join(t("comma"));
}

export function turnPhrase(view: View): Phrase {
  if (!view.to_move) return ["battle.lastShot"];
  if (isPaused(view)) return ["clock.paused"];
  return view.to_move === view.you ? ["battle.yourTurn"] : ["battle.theirTurn", named(view[view.to_move])];
}

export function resultPhrase(view: View): Phrase {
  if (hasNoResult(view)) return ["end.none"];
  if (view.you) return [view.winner === view.you ? "end.won" : "end.lost"];
  return ["end.winner", named(view.winner && view[view.winner])];
}

/** Null unless one hit would end the game. */
export function matchPointPhrase(view: View): Phrase | null {
  const [seat, both] = SEATS.filter((each) => needsOneHit(view, each));
  if (!seat) return null;
  if (both) return ["matchPoint.both"];
  return view.you
    ? [seat === view.you ? "matchPoint.win" : "matchPoint.lose"]
    : ["matchPoint.watched", named(view[seat])];
}

/** What the clock last did for the player, until they next fire, or else that it plays the opponent. */
export function clockPhrase(view: View): Phrase | null {
  const mine = ownSide(view);
  if (!mine) return isPaused(view) ? ["clock.bothAway"] : null;
  const last = movesBy(view, mine.seat).at(-1);
  if (last && clockFired(view, last)) return ["clock.fired", { cell: last.at }];
  if (mine.clock_placed && !last) return ["clock.placed"];
  return opponentOf(view)?.auto ? ["clock.playsThem"] : null;
}

/** A weapon counts as one shot. */
const winnersShots = (view: View) => ({
  shots: t("shots", { count: movesBy(view, view.winner ?? "host").length }),
});

export function endingPhrase(view: View): Phrase {
  const { you, ending } = view;
  const loser = other(view.winner ?? "host");
  if (hasNoResult(view)) return ["end.cancelled"];
  if (ending === "walkover") return [you === loser ? "end.youMissed" : "end.walkover"];
  if (ending === "sunk")
    return [!you ? "end.sunk" : you === loser ? "end.lostFleet" : "end.youSank", winnersShots(view)];
  return [you === loser ? "end.youResigned" : you ? "end.theyResigned" : "end.resigned", named(view[loser])];
}

export function sharePhrase(view: View): Phrase {
  if (view.winner !== view.you) return ["share.lost"];
  return view.ending === "sunk" ? ["share.sank", winnersShots(view)] : ["share.won"];
}

/** Empty if there is nothing to tell. */
export function storyText(view: View) {
  const story = storyOf(view);
  return story ? t(`story.${story.kind}`, story) : "";
}
