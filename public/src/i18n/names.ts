// What a player is called.

import { areLookalikes } from "../game/name.ts";
import type { Side, View } from "../game/view.ts";
import type { Gender, Seat } from "../protocol.ts";
import { isKey, t } from "./words.ts";

const FEMALE_CAPTAINS = ["Maryam", "Zahra"];

/** The computer, an alias and "Player 1" are masculine nouns, whoever plays. */
function genderOf(side: Side | null): Gender | undefined {
  if (side?.bot && FEMALE_CAPTAINS.includes(side.name)) return "female";
  return !side?.name || side.bot || side.aliased || side.number ? "male" : side.gender;
}

/** A name that could be mistaken for another gets its seat as a prefix, where clipping cannot hide it. */
export function nameOf(side: Side | null) {
  if (!side) return t("opponent");
  const { name, gender, seat, namesake } = side;
  const captain = `captain.${name}`;
  if (side.bot) return t(isKey(captain) ? captain : "computer");
  if (!name) return t("party.gone");
  if (side.number) return t("twoPlayers.player", { number: side.number });
  const alias = `alias.${name}`;
  if (side.aliased && isKey(alias)) return t(alias);
  return namesake || areLookalikes(name, t("you")) || areLookalikes(name, t("computer"))
    ? t(`named.${seat}`, { name, gender })
    : name;
}

/** The values for a string about a player. */
export const named = (side: Side | null) => ({ name: nameOf(side), gender: genderOf(side) });

export const playerName = (view: View, seat: Seat) => (seat === view.you ? t("you") : nameOf(view[seat]));
