// Finds a party's players in its view.

import type { PartyView } from "../../protocol.ts";

export const playerOf = ({ players }: PartyView, id: number | null) => players.find((player) => player.id === id);

/** A raid's title is shared by those who tie for it. The viewer comes first if they are one of them. */
export function championsOf({ champion, table, you }: PartyView) {
  if (champion === null) return [];
  const ids = table.length ? table.filter(({ rank }) => rank === 1).map(({ player }) => player) : [champion];
  return ids.sort((a, b) => Number(b === you) - Number(a === you));
}

/** Finds a current or departed player. A removed player is in no view. */
export const anyPlayerOf = (view: PartyView, id: number | null) =>
  playerOf(view, id) ?? view.departed.find((player) => player.id === id);

/** A player is told of their match, and a challenge's author of its results. */
export const getsNotices = ({ format, organiser, you }: PartyView) =>
  format === "challenge" ? organiser : Boolean(you);
