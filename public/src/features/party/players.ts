// Finds a party's players in its view.

import type { PartyView } from "../../protocol.ts";

export const playerOf = ({ players }: PartyView, id: number | null) => players.find((player) => player.id === id);

/** Finds a current or departed player. A removed player is in no view. */
export const anyPlayerOf = (view: PartyView, id: number | null) =>
  playerOf(view, id) ?? view.departed.find((player) => player.id === id);
