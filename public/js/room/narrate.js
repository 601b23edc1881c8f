// Turns the difference between two views into words and sounds, each event once.
/** @import { Seat, View } from "../wire.js" */
import { play } from "../browser/sound.js";
import { attackBy, lastReport, opponentOf, other, rewound } from "../game/view.js";
import { nameOf, t } from "../i18n.js";
import { announce, toast } from "../ui/announce.js";
import { reportText, resultPhrase, turnPhrase } from "../ui/wording.js";

/** @param {View} before @param {View} view @param {Seat} seat */
function newReports(before, view, seat) {
  const attack = attackBy(view, seat);
  const reports = attack.shots.map((_, index) => index + 1).slice(attackBy(before, seat).shots.length);
  return reports.flatMap((count) => lastReport(rewound(attack, count)) ?? []).map((report) => ({ seat, report }));
}

/** @param {View} before @param {View} view */
function narrateBattle(before, view) {
  const first = before.to_move ?? "host";
  const shots = [first, other(first)].flatMap((seat) => newReports(before, view, seat));
  for (const { seat, report } of shots) {
    const values = { name: nameOf(view[seat]), cell: report.at, result: reportText(report) };
    announce(t(seat === view.you ? "say.yourShot" : "say.shot", values));
  }
  const last = shots.at(-1);
  if (last) play(last.report.result);

  if (view.to_move && (view.to_move !== before.to_move || shots.some(({ seat }) => seat !== view.to_move))) {
    announce(t(...turnPhrase(view)));
    if (view.to_move === view.you) play("turn");
  }
  if (view.winner && !before.winner) {
    announce(t(...resultPhrase(view)));
    play(view.you === other(view.winner) ? "loss" : "win");
  }
}

/** @param {View} before @param {View} view */
function narrateOpponent(before, view) {
  const [was, is] = [opponentOf(before), opponentOf(view)];
  if (was && !is) return toast(["say.left", { name: nameOf(was) }]);
  if (!is || is.bot) return;
  const name = { name: nameOf(is) };
  const offersRematch = is.rematch && !was?.rematch;
  if (!was) announce(t("invite.joined", name));
  if (offersRematch) announce(t("rematch.offered", name));
  if (!was || offersRematch) play("notice");
  if (was && was.online !== is.online) announce(t(is.online ? "say.online" : "say.offline", name));
  if (view.phase === "placing" && is.ready && !was?.ready) announce(t("placing.theyAreReady", name));
}

/** @param {View | null} before @param {View} view */
export function narrate(before, view) {
  if (!before) return;
  if (before.you && !view.you) return toast(["say.unseated"]);
  if (before.round === view.round) narrateBattle(before, view);
  if (before.you && before.you === view.you) narrateOpponent(before, view);
}
