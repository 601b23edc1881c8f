// Turns the difference between two views into announcements and sounds, each event once.

import { landingSound } from "../../../board/shot-effects.ts";
import type { Sound } from "../../../browser/sound.ts";
import { clockFired, isPaused } from "../../../game/clock.ts";
import { type MoveReport, reportsSince } from "../../../game/moves.ts";
import { hasNoResult, ownSide, withStranger } from "../../../game/seats.ts";
import { needsOneHit, opponentOf, other, type View } from "../../../game/view.ts";
import { named } from "../../../i18n/names.ts";
import { matchPointPhrase, reportText, resultPhrase, storyText, turnPhrase } from "../../../i18n/phrases.ts";
import { cellText, t } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import { SEATS, type Weapon } from "../../../protocol.ts";

/** A watcher gets the sound of the side that is about to win. */
function matchPointSound(view: View): Sound | null {
  if (view.you && needsOneHit(view, other(view.you))) return "matchPointAgainst";
  return matchPointPhrase(view) && "matchPoint";
}

function resultSound({ you, winner, ending }: View): Sound {
  if (you && you !== winner) return "loss";
  return ending === "sunk" ? "win" : "quietWin";
}

function announceWeapon(page: Page, view: View, report: MoveReport, weapon: Weapon) {
  const { by, at, hits } = report;
  const values = { ...named(view[by]), weapon: t(`weapon.${weapon}`), cell: at, result: reportText(view, report) };
  const where = hits.length ? ` (${cellText(hits.join(t("comma")))})` : "";
  page.announce(t(by === view.you ? "say.yourWeapon" : "say.weapon", values) + where);
}

function announceShot(page: Page, before: View, view: View, report: MoveReport) {
  const values = { ...named(view[report.by]), cell: report.at, result: reportText(view, report) };
  const byClock = clockFired(view, report);
  if (report.by !== view.you) page.announce(t(byClock ? "say.theirClockShot" : "say.shot", values));
  else if (!byClock) page.announce(t("say.yourShot", values));
  else if (ownSide(before)?.auto) page.announce(t("say.autoShot", values));
  else page.toast({ kind: "news", phrase: ["say.clockShot", values], lasting: true });
}

/** `wait` is the milliseconds until the last shot lands. */
function narrateBattle(page: Page, before: View, view: View, wait: number) {
  const shots = reportsSince(before, view);
  for (const report of shots) {
    if (report.weapon) announceWeapon(page, view, report, report.weapon);
    else announceShot(page, before, view, report);
  }
  const last = shots.at(-1);
  const landing = last && landingSound(view, last);
  if (last?.weapon) page.play(last.weapon);
  if (landing) page.play(landing, wait);

  const matchPoint = matchPointPhrase(view);
  const newMatchPoint = matchPoint && matchPoint[0] !== matchPointPhrase(before)?.[0];
  if (newMatchPoint) page.announce(t(...matchPoint));
  // The turn of a seat that the clock plays is not announced.
  const isPlayed = view.to_move && (!view[view.to_move]?.auto || isPaused(view));
  const newTurn = isPlayed && (view.to_move !== before.to_move || shots.some(({ by }) => by !== view.to_move));
  if (newTurn) page.announce(t(...turnPhrase(view)));
  const { mode, to_move, shots_left: count } = view;
  if (mode === "long" && count && to_move === view.you && (newTurn || count !== before.shots_left))
    page.announce(t("battle.missesLeft", { count }));
  if (newMatchPoint || (newTurn && view.to_move === view.you)) page.play(matchPointSound(view) ?? "turn", wait);

  if (view.ending && !before.ending) {
    page.announce(t(...resultPhrase(view)));
    const story = (!view.you || view.you === view.winner) && storyText(view);
    if (story) page.announce(story);
    if (!hasNoResult(view)) page.play(resultSound(view));
  }
}

function narrateClock(page: Page, before: View, view: View) {
  if (ownSide(view)?.clock_placed && !ownSide(before)?.clock_placed) page.announce(t("say.clockFleet"));
  if (view.phase !== "battle") return;
  for (const seat of SEATS.filter((each) => Boolean(before[each]?.auto) !== Boolean(view[each]?.auto))) {
    const [own, name] = [seat === view.you, named(view[seat])];
    if (view[seat]?.auto) page.announce(own ? t("auto.why") : t("say.auto", name));
    else page.announce(own ? t("say.youTookControl") : t("say.tookControl", name));
  }
}

/** `awaiting-stranger` means that the player was waiting for a stranger to arrive. */
function narrateOpponent(page: Page, before: View, view: View, awaitedStranger: boolean) {
  const [was, is] = [awaitedStranger && opponentOf(view)?.online ? null : opponentOf(before), opponentOf(view)];
  if (was && !is) return page.toast({ kind: "news", phrase: ["say.left", named(was)] });
  if (!is || is.bot) return;
  const name = named(is);
  const offersRematch = is.rematch && !was?.rematch;
  if (!was) page.announce(t("invite.joined", name));
  if (offersRematch) page.announce(t("rematch.offered", name));
  if (!was || offersRematch) page.play("notice");
  if (was && was.online !== is.online) page.announce(t(is.online ? "say.online" : "say.offline", name));
  if (view.phase === "placing" && is.ready && !was?.ready) page.announce(t("placing.theyAreReady", name));
}

/** `watching` and `awaiting-stranger` say which stage is on screen. `wait` is the milliseconds until the last shot lands. */
type NarrationOptions = { watching: boolean; awaitedStranger: boolean; wait: number };

export function narrate(
  page: Page,
  before: View | null,
  view: View,
  { watching, awaitedStranger, wait }: NarrationOptions,
) {
  if (!before && withStranger(view)) page.announce(t("find.you", named(ownSide(view))));
  if (!before) return;
  if (before.you && !view.you) return page.announce(t("removed.title"));
  if (!view.you && view.claim?.yours && view.claim.ticket !== before.claim?.ticket)
    page.announce(t("say.claimed", { ticket: view.claim.ticket }));
  const answered = before.claim?.yours && !view.claim?.yours && view.key !== "first" && before.round === view.round;
  if (answered && view.you) page.announce(t("say.admitted"));
  else if (answered && (watching || !view.guest)) page.toast({ kind: "news", phrase: ["reclaim.turnedDown"] });
  else if (answered) page.announce(t("reclaim.turnedDown"));
  if (before.round === view.round) {
    narrateClock(page, before, view);
    narrateBattle(page, before, view, wait);
  }
  if (before.you && before.you === view.you) narrateOpponent(page, before, view, awaitedStranger);
}
