// A stage says which of a room's screens shows, and holds that screen's data.
/** @import { Cell } from "../../protocol.ts" */
/** @import { ReviewedShot, View } from "../../game/decode.ts" */
/** @import { FinalOutage, Outage } from "../../net/transport.ts" */

/**
 * What a tab is doing that the server does not know, and so all of a stage that a refresh must keep.
 * An inviting host may be holding the screen up to the guest. With a stranger, an inviting player has not seen them yet.
 * Of those with no seat, a `watching` tab stays a big screen, and a `waiting` one watches until a seat is free.
 * @typedef {"inviting" | "playing" | "watching" | "waiting" | "reclaiming" | "removed"} Stance
 */

/**
 * @typedef {{ kind: "battle", view: View, aimed: Cell | null }} Battle
 * @typedef {{ kind: "review", view: View, stance: Stance, shots: ReviewedShot[], step: number, playing: boolean }} Review
 * @typedef {{ kind: "reclaim", view: View, stance: Stance, turnedDown: boolean }} Reclaim
 * @typedef {{ kind: "invite" | "guest-arrived" | "meeting" | "placing" | "ready" | "end", view: View }
 *   | { kind: "join" | "seat-free" | "watch" | "claim-sent" | "removed", view: View, stance: Stance }
 *   | Reclaim
 *   | Battle
 *   | Review} InRoom
 * @typedef {{ kind: "connecting", stance: Stance, outage: Exclude<Outage, FinalOutage> }
 *   | { kind: "closed", outage: FinalOutage, was: Stage }
 *   | { kind: "outdated", stance: Stance }} Outside
 * @typedef {InRoom | Outside} Stage
 */

/** @param {Stance} stance @returns {Stage} */
export const firstStage = (stance) => ({ kind: "connecting", stance, outage: "lost" });

/** The view on screen, or behind a notice. @param {Stage} stage @returns {View | null} */
export const viewOf = (stage) => (stage.kind === "closed" ? viewOf(stage.was) : "view" in stage ? stage.view : null);

/** @param {Stage} stage @returns {Stance} */
export function stanceOf(stage) {
  if (stage.kind === "closed") return stanceOf(stage.was);
  if ("stance" in stage) return stage.stance;
  return ["invite", "guest-arrived", "meeting"].includes(stage.kind) ? "inviting" : "playing";
}
