// Pure questions about the shot clock.

import { type Cell, PLACING_TIME_IN_SHOTS } from "../protocol.ts";
import { ownSide } from "./seats.ts";
import type { Side, View } from "./view.ts";

/** The full length of the running deadline, in milliseconds. */
export const timeAllowed = ({ clock, phase }: View) =>
  (clock ?? 0) * 1000 * (phase === "placing" ? PLACING_TIME_IN_SHOTS : 1);

/** Whether the time that is running is the viewer's own. */
export const isWaitedFor = (view: View) =>
  Boolean(view.you) && (view.phase === "placing" ? !ownSide(view)?.ready : view.to_move === view.you);

export const isPaused = ({ host, guest }: View) => host.auto && Boolean(guest?.auto);

export const clockFired = (side: Side | null, at: Cell) => Boolean(side?.clock_shots.includes(at));

export const clockFiredLast = (side: Side | null) => clockFired(side, side?.shots.at(-1) ?? "");

/** How often the clock has acted for the viewer in this round. */
export function clockMoveCount(view: View | null) {
  const mine = view && ownSide(view);
  return mine ? mine.clock_shots.length + Number(mine.clock_placed) : 0;
}
