// What a player is called.
/** @import { Seat } from "../protocol.ts" */
/** @import { Side, View } from "../game/decode.ts" */
import { readAlike } from "../game/name.ts";
import { isKey, t } from "./words.ts";

/** A name that could be taken for another player's has its seat before it, where clipping cannot reach. @param {Side | null} side */
export function nameOf(side) {
  if (!side || side.bot) return t(side ? "computer" : "opponent");
  const { name, seat, namesake } = side;
  if (!name) return t("gather.gone");
  if (side.number) return t("pair.player", { number: side.number });
  const alias = `alias.${name}`;
  if (side.aliased && isKey(alias)) return t(alias);
  return namesake || readAlike(name, t("you")) || readAlike(name, t("computer")) ? t(`named.${seat}`, { name }) : name;
}

/** @param {View} view @param {Seat} seat */
export const playerName = (view, seat) => (seat === view.you ? t("you") : nameOf(view[seat]));
