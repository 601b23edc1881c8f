// Phrases that are both shown and spoken.
/** @import { Seat } from "../wire.js" */
/** @import { Side, View } from "../game/known.js" */
/** @import { Report } from "../game/view.js" */
/** @import { Phrase } from "./words.js" */
import { readAlike } from "../game/name.js";
import { t } from "./words.js";

/** A name that could be taken for another player's has its seat before it, where clipping cannot reach. @param {Side | null} side */
export function nameOf(side) {
  if (!side || side.bot) return t(side ? "computer" : "opponent");
  const { name, seat, namesake } = side;
  return namesake || readAlike(name, t("you")) || readAlike(name, t("computer")) ? t(`named.${seat}`, { name }) : name;
}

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
