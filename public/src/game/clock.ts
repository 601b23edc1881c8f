// What a view says of the clock.
/** @import { Cell } from "../protocol.ts" */
/** @import { Side, View } from "./decode.ts" */
import { ownSide } from "./seats.ts";

const PLACING_TAKES_SHOTS = 4;

/** The milliseconds that the running deadline began with. @param {View} view */
export const timeAllowed = ({ clock, phase }) => (clock ?? 0) * 1000 * (phase === "placing" ? PLACING_TAKES_SHOTS : 1);

/** Whether the time that is running is the viewer's own. @param {View} view */
export const isAwaited = (view) =>
  Boolean(view.you) && (view.phase === "placing" ? !ownSide(view)?.ready : view.to_move === view.you);

/** @param {View} view */
export const isPaused = ({ host, guest }) => host.auto && Boolean(guest?.auto);

/** @param {Side | null} side @param {Cell} at */
export const clockFired = (side, at) => Boolean(side?.clock_shots.includes(at));

/** @param {Side | null} side */
export const clockFiredLast = (side) => clockFired(side, side?.shots.at(-1) ?? "");

/** How often the clock has acted for the viewer in this round. @param {View | null} view */
export function timesPlayedFor(view) {
  const mine = view && ownSide(view);
  return mine ? mine.clock_shots.length + Number(mine.clock_placed) : 0;
}
