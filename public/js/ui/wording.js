// Phrases that are both shown and spoken.
/** @import { View } from "../wire.js" */
/** @import { Report } from "../game/view.js" */
/** @import { Phrase } from "../i18n.js" */
import { nameOf, t } from "../i18n.js";

/** @param {Report} report */
export function reportText(report) {
  return report.result === "sunk"
    ? t("result.sunkShip", { ship: t(`ship.${report.kind}`) })
    : t(`result.${report.result}`);
}

/** @param {View} view @returns {Phrase} */
export function turnPhrase(view) {
  if (!view.to_move) return ["battle.lastShot"];
  return view.to_move === view.you ? ["battle.yourTurn"] : ["battle.theirTurn", { name: nameOf(view[view.to_move]) }];
}

/** @param {View} view @returns {Phrase} */
export function resultPhrase(view) {
  if (view.you) return [view.winner === view.you ? "end.won" : "end.lost"];
  return ["end.winner", { name: nameOf(view.winner && view[view.winner]) }];
}
