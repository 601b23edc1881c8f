// Turns the difference between two views into words and sounds, each event once.

import type { Cue } from "../../browser/sound.ts";
import { clockFired, isPaused } from "../../game/clock.ts";
import type { View } from "../../game/decode.ts";
import { hasNoResult, ownSide, withStranger } from "../../game/seats.ts";
import type { Report } from "../../game/view.ts";
import { needsOneHit, opponentOf, other, reportsSince, SEATS } from "../../game/view.ts";
import { nameOf } from "../../i18n/names.ts";
import { brinkPhrase, reportText, resultPhrase, turnPhrase } from "../../i18n/phrases.ts";
import { t } from "../../i18n/words.ts";
import type { Shell } from "../../ports.ts";
import type { Seat } from "../../protocol.ts";

export function shotCue({ you }: View, by: Seat, { result }: Report): Cue {
  if (!you || by === you || result === "miss") return result;
  return result === "hit" ? "struck" : "shipLost";
}

/** A watcher hears it as the side that is about to win does. */
function brinkCue(view: View): Cue | null {
  if (view.you && needsOneHit(view, other(view.you))) return "peril";
  return brinkPhrase(view) && "brink";
}

function resultCue({ you, winner, ending }: View): Cue {
  if (you && you !== winner) return "loss";
  return ending === "sunk" ? "win" : "quietWin";
}

/** @param wait until the last shot lands */
function narrateBattle(shell: Shell, before: View, view: View, wait: number) {
  const shots = reportsSince(before, view);
  for (const { by, report } of shots) {
    const values = {
      name: nameOf(view[by]),
      cell: report.at,
      result: reportText(view, by, report),
    };
    const byClock = clockFired(view[by], report.at);
    if (by !== view.you) shell.announce(t(byClock ? "say.theirClockShot" : "say.shot", values));
    else if (!byClock) shell.announce(t("say.yourShot", values));
    else if (ownSide(before)?.auto) shell.announce(t("say.autoShot", values));
    else shell.toast({ kind: "news", phrase: ["say.clockShot", values], lasting: true });
  }
  const last = shots.at(-1);
  if (last) shell.play(shotCue(view, last.by, last.report), wait);

  const brink = brinkPhrase(view);
  const newBrink = brink && brink[0] !== brinkPhrase(before)?.[0];
  if (newBrink) shell.announce(t(...brink));
  // A seat on auto has no turn to be called to.
  const isPlayed = view.to_move && (!view[view.to_move]?.auto || isPaused(view));
  const newTurn = isPlayed && (view.to_move !== before.to_move || shots.some(({ by }) => by !== view.to_move));
  if (newTurn) shell.announce(t(...turnPhrase(view)));
  if (newBrink || (newTurn && view.to_move === view.you)) shell.play(brinkCue(view) ?? "turn", wait);

  if (view.ending && !before.ending) {
    shell.announce(t(...resultPhrase(view)));
    if (!hasNoResult(view)) shell.play(resultCue(view));
  }
}

function narrateClock(shell: Shell, before: View, view: View) {
  if (ownSide(view)?.clock_placed && !ownSide(before)?.clock_placed) shell.announce(t("say.clockFleet"));
  if (view.phase !== "battle") return;
  for (const seat of SEATS.filter((each) => Boolean(before[each]?.auto) !== Boolean(view[each]?.auto))) {
    const [own, name] = [seat === view.you, { name: nameOf(view[seat]) }];
    if (view[seat]?.auto) shell.announce(own ? t("helm.why") : t("say.auto", name));
    else shell.announce(own ? t("say.yourHelm") : t("say.helm", name));
  }
}

/** @param meeting a stranger was awaited */
function narrateOpponent(shell: Shell, before: View, view: View, meeting: boolean) {
  const [was, is] = [meeting && opponentOf(view)?.online ? null : opponentOf(before), opponentOf(view)];
  if (was && !is) return shell.toast({ kind: "news", phrase: ["say.left", { name: nameOf(was) }] });
  if (!is || is.bot) return;
  const name = { name: nameOf(is) };
  const offersRematch = is.rematch && !was?.rematch;
  if (!was) shell.announce(t("invite.joined", name));
  if (offersRematch) shell.announce(t("rematch.offered", name));
  if (!was || offersRematch) shell.play("notice");
  if (was && was.online !== is.online) shell.announce(t(is.online ? "say.online" : "say.offline", name));
  if (view.phase === "placing" && is.ready && !was?.ready) shell.announce(t("placing.theyAreReady", name));
}

/** @param screen what it shows, and how long until its last shot lands */
export function narrate(
  shell: Shell,
  before: View | null,
  view: View,
  { watching, meeting, wait }: { watching: boolean; meeting: boolean; wait: number },
) {
  if (!before && withStranger(view)) shell.announce(t("find.you", { name: nameOf(ownSide(view)) }));
  if (!before) return;
  if (before.you && !view.you) return shell.announce(t("removed.title"));
  if (!view.you && view.claim?.yours && view.claim.ticket !== before.claim?.ticket)
    shell.announce(t("say.claimed", { ticket: view.claim.ticket }));
  const answered = before.claim?.yours && !view.claim?.yours && view.key !== "first" && before.round === view.round;
  if (answered && view.you) shell.announce(t("say.admitted"));
  else if (answered && (watching || !view.guest)) shell.toast({ kind: "news", phrase: ["reclaim.turnedDown"] });
  else if (answered) shell.announce(t("reclaim.turnedDown"));
  if (before.round === view.round) {
    narrateClock(shell, before, view);
    narrateBattle(shell, before, view, wait);
  }
  if (before.you && before.you === view.you) narrateOpponent(shell, before, view, meeting);
}
