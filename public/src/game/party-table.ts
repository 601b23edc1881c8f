// Questions about a party's table, which is in order of rank. In a challenge, only a finished hunt has one.

import type { PartyView } from "../protocol.ts";

export const finishedHunts = ({ table }: PartyView) => table.filter(({ rank }) => rank !== null);

export const rowOf = ({ table }: PartyView, id: number | null) => table.find(({ player }) => player === id);

/** The viewer's row, once they have sunk the fleet. */
export const ownResult = (view: PartyView) => finishedHunts(view).find(({ player }) => player === view.you);
