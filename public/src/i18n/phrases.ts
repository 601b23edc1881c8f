// Phrases that are both shown and spoken.

import { clockFiredLast, isPaused } from "../game/clock.ts";
import { hasNoResult, ownSide } from "../game/seats.ts";
import { attackBy, needsOneHit, opponentOf, other, type ShotReport, type View } from "../game/view.ts";
import { SEATS, type Seat } from "../protocol.ts";
import { nameOf } from "./names.ts";
import { type Phrase, t } from "./words.ts";

export function reportText({ you }: View, by: Seat, report: ShotReport) {
  if (report.result !== "sunk") return t(`result.${report.result}`);
  return t(!you ? "result.sunkShip" : by === you ? "result.youSank" : "result.lostShip", {
    ship: t(`ship.${report.kind}`),
  });
}

export function turnPhrase(view: View): Phrase {
  if (!view.to_move) return ["battle.lastShot"];
  if (isPaused(view)) return ["clock.paused"];
  return view.to_move === view.you ? ["battle.yourTurn"] : ["battle.theirTurn", { name: nameOf(view[view.to_move]) }];
}

export function resultPhrase(view: View): Phrase {
  if (hasNoResult(view)) return ["end.none"];
  if (view.you) return [view.winner === view.you ? "end.won" : "end.lost"];
  return ["end.winner", { name: nameOf(view.winner && view[view.winner]) }];
}

/** Null unless one hit would end the game. */
export function matchPointPhrase(view: View): Phrase | null {
  const [seat, both] = SEATS.filter((each) => needsOneHit(view, each));
  if (!seat) return null;
  if (both) return ["matchPoint.both"];
  return view.you
    ? [seat === view.you ? "matchPoint.win" : "matchPoint.lose"]
    : ["matchPoint.watched", { name: nameOf(view[seat]) }];
}

/** What the clock last did for the player, until they next fire, or else that it plays the opponent. */
export function clockPhrase(view: View): Phrase | null {
  const mine = ownSide(view);
  if (!mine) return isPaused(view) ? ["clock.bothAway"] : null;
  if (clockFiredLast(mine)) return ["clock.fired", { cell: mine.shots.at(-1) ?? "" }];
  if (mine.clock_placed && !mine.shots.length) return ["clock.placed"];
  return opponentOf(view)?.auto ? ["clock.playsThem"] : null;
}

const winnersShots = (view: View) => ({
  shots: t("shots", { count: attackBy(view, view.winner ?? "host").shots.length }),
});

export function endingPhrase(view: View): Phrase {
  const { you, ending } = view;
  const loser = other(view.winner ?? "host");
  if (hasNoResult(view)) return ["end.cancelled"];
  if (ending === "walkover") return [you === loser ? "end.youMissed" : "end.walkover"];
  if (ending === "sunk")
    return [!you ? "end.sunk" : you === loser ? "end.lostFleet" : "end.youSank", winnersShots(view)];
  return you
    ? [you === loser ? "end.youResigned" : "end.theyResigned"]
    : ["end.resigned", { name: nameOf(view[loser]) }];
}

export function sharePhrase(view: View): Phrase {
  if (view.winner !== view.you) return ["share.lost"];
  return view.ending === "sunk" ? ["share.sank", winnersShots(view)] : ["share.won"];
}
