// Turns the difference between two views into words and sounds, each event once.
/** @import { View } from "../game/known.js" */
/** @import { Shell } from "./surroundings.js" */
import { attackBy, lastReport, opponentOf, other, rewound, shotsSince } from "../game/view.js";
import { nameOf, reportText, resultPhrase, turnPhrase } from "../text/phrases.js";
import { t } from "../text/words.js";

/** @param {Shell} shell @param {View} before @param {View} view */
function narrateBattle(shell, before, view) {
  const shots = shotsSince(before, view).flatMap(({ by, nth }) => {
    const report = lastReport(rewound(attackBy(view, by), nth + 1));
    return report ? { by, report } : [];
  });
  for (const { by, report } of shots) {
    const values = { name: nameOf(view[by]), cell: report.at, result: reportText(report) };
    shell.announce(t(by === view.you ? "say.yourShot" : "say.shot", values));
  }
  const last = shots.at(-1);
  if (last) shell.play(last.report.result);

  if (view.to_move && (view.to_move !== before.to_move || shots.some(({ by }) => by !== view.to_move))) {
    shell.announce(t(...turnPhrase(view)));
    if (view.to_move === view.you) shell.play("turn");
  }
  if (view.winner && !before.winner) {
    shell.announce(t(...resultPhrase(view)));
    shell.play(view.you === other(view.winner) ? "loss" : "win");
  }
}

/** @param {Shell} shell @param {View} before @param {View} view */
function narrateOpponent(shell, before, view) {
  const [was, is] = [opponentOf(before), opponentOf(view)];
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

/** @param {Shell} shell @param {View | null} before @param {View} view @param {boolean} watching the screen is a watcher's */
export function narrate(shell, before, view, watching) {
  if (!before) return;
  if (before.you && !view.you) return shell.announce(t("removed.title"));
  if (!view.you && view.claim?.yours && view.claim.ticket !== before.claim?.ticket)
    shell.announce(t("say.claimed", { ticket: view.claim.ticket }));
  const answered = before.claim?.yours && !view.claim?.yours && view.guest;
  if (answered && view.you) shell.announce(t("say.admitted"));
  else if (answered && watching) shell.toast({ kind: "news", phrase: ["reclaim.turnedDown"] });
  else if (answered) shell.announce(t("reclaim.turnedDown"));
  if (before.round === view.round) narrateBattle(shell, before, view);
  if (before.you && before.you === view.you) narrateOpponent(shell, before, view);
}
