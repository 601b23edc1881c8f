// Pure questions about the shot clock.

import { type BattleMove, PLACING_TIME_IN_SHOTS } from "../protocol.ts";
import { ownSide } from "./seats.ts";
import type { View } from "./view.ts";

/** The full length of the running deadline, in milliseconds. */
export const timeAllowed = ({ clock, phase }: View) =>
  (clock ?? 0) * 1000 * (phase === "placing" ? PLACING_TIME_IN_SHOTS : 1);

/** Whether the time that is running is the viewer's own. */
export const isWaitedFor = (view: View) =>
  Boolean(view.you) && (view.phase === "placing" ? !ownSide(view)?.ready : view.to_move === view.you);

export const isPaused = ({ host, guest }: View) => host.auto && Boolean(guest?.auto);

/** The clock uses no weapon, though a player may aim one at a cell that the clock has fired at. */
export const clockFired = (view: View, { by, at, weapon }: Pick<BattleMove, "by" | "at" | "weapon">) =>
  !weapon && Boolean(view[by]?.clock_shots.includes(at));

/** How often the clock has acted for the viewer in this round. */
export function clockMoveCount(view: View | null) {
  const mine = view && ownSide(view);
  return mine ? mine.clock_shots.length + Number(mine.clock_placed) : 0;
}
