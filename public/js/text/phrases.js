// Phrases that are both shown and spoken.
/** @import { Seat } from "../wire.js" */
/** @import { Side, View } from "../game/known.js" */
/** @import { Report } from "../game/view.js" */
/** @import { Phrase } from "./words.js" */
import { t } from "./words.js";

/** @param {Side | null} side */
export const nameOf = (side) => (side?.bot ? t("computer") : (side?.name ?? t("opponent")));

/** @param {View} view @param {Seat} seat */
export const playerName = (view, seat) => (seat === view.you ? t("you") : nameOf(view[seat]));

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
