// Pure questions about a raid's table.

import { rowOf } from "../../../game/party-table.ts";
import type { PartyView, RaidView, TableRow } from "../../../protocol.ts";

export type RaidParty = PartyView & { raid: RaidView };

export const isRaid = (view: PartyView): view is RaidParty => view.raid !== null;

export const countsDouble = ({ number, of }: RaidView) => of > 1 && number === of;

/** Names a raid that the viewer should be playing, as a room's code names a match. */
export const raidCall = (view: PartyView) =>
  view.raid && view.phase === "playing" && rowOf(view, view.you) ? `raid ${view.edition}` : null;

/** The players' ids in the order that they had before the last sea. Ties keep the order of arrival, as in the race. */
export const formerOrder = (table: TableRow[]) =>
  [...table]
    .sort((a, b) => b.score - b.gained - (a.score - a.gained) || a.player - b.player)
    .map(({ player }) => player);

/** Whether two players have the same points and different places, which looks wrong until it is explained. */
export const hasTieBreak = (table: TableRow[]) =>
  table.some((row, index) => row.score === table[index + 1]?.score && row.rank !== table[index + 1]?.rank);

/** The nearest player above `row`, or for a leader the next one. `lead` is negative for a player who is behind. */
export function rivalOf(table: TableRow[], row: TableRow) {
  const rival = table.findLast(({ rank }) => Number(rank) < Number(row.rank)) ?? table.find((other) => other !== row);
  return rival && { player: rival.player, lead: row.score - rival.score };
}

/** The leader, and the rows around the player's: as many as fit under a phone's grid. */
export function rowsNear({ table, you }: PartyView) {
  const own = table.findIndex(({ player }) => player === you);
  const last = Math.min(table.length - 1, Math.max(3, own + 1));
  return table.filter((_, index) => index === 0 || (index <= last && index > last - 3));
}
