// Which of a room's screens shows: one pure function, from a stage and an event to the next stage.
/** @import { Cell } from "../wire.js" */
/** @import { ReviewedShot, View } from "../game/known.js" */
/** @import { FinalOutage, Outage } from "./transport.js" */
import { isFinal } from "./transport.js";

/**
 * What a tab is doing that the server does not know, and so all of a stage that a refresh must keep.
 * An inviting host may be holding the screen up to the guest.
 * @typedef {"inviting" | "playing" | "watching"} Stance
 */

/**
 * @typedef {{ kind: "battle", view: View, aimed: Cell | null }} Battle
 * @typedef {{ kind: "review", view: View, shots: ReviewedShot[], step: number, playing: boolean }} Review
 * @typedef {{ kind: "invite" | "guest-arrived" | "placing" | "ready" | "end", view: View }
 *   | { kind: "join" | "seat-free" | "watch", view: View }
 *   | Battle
 *   | Review} InRoom
 * @typedef {{ kind: "connecting", stance: Stance, outage: Exclude<Outage, FinalOutage> }
 *   | { kind: "closed", outage: FinalOutage, was: Stage }
 *   | { kind: "outdated", stance: Stance }} Outside
 * @typedef {InRoom | Outside} Stage
 */

/**
 * @typedef {object} ViewEvent
 * @property {"view"} type
 * @property {View} view
 * @property {boolean} halfPlaced this tab has ships on its board that are not locked
 * @property {boolean} holdsOtherSeat another token of this browser has a seat in the room
 */

/**
 * @typedef {ViewEvent
 *   | { type: "down", outage: Outage }
 *   | { type: "reconnect" }
 *   | { type: "choose", stance: Stance }
 *   | { type: "aim", at: Cell }
 *   | { type: "openReview", round: number, shots: ReviewedShot[] }
 *   | { type: "seek", step: number, playOn: boolean }
 *   | { type: "closeReview" }} StageEvent
 */

/** @param {Stance} stance @returns {Stage} */
export const firstStage = (stance) => ({ kind: "connecting", stance, outage: "lost" });

/** The view on screen, or behind a notice. @param {Stage} stage @returns {View | null} */
export const viewOf = (stage) => (stage.kind === "closed" ? viewOf(stage.was) : "view" in stage ? stage.view : null);

/** @param {Stage} stage @returns {Stance} */
export function stanceOf(stage) {
  if (stage.kind === "closed") return stanceOf(stage.was);
  if ("stance" in stage) return stage.stance;
  if (stage.kind === "invite" || stage.kind === "guest-arrived") return "inviting";
  return stage.view.you || stage.kind === "join" ? "playing" : "watching";
}

/** @param {View} view @param {Stance} stance @returns {Stage} */
function stageFor(view, stance) {
  if (view.phase === "unknown") return { kind: "outdated", stance };
  if (!view.you) return { kind: stance !== "watching" ? "join" : view.guest ? "watch" : "seat-free", view };
  if (stance === "inviting") return { kind: view.guest ? "guest-arrived" : "invite", view };
  if (view.phase === "battle") return { kind: "battle", view, aimed: null };
  return { kind: view.phase === "over" ? "end" : view.fleet ? "ready" : "placing", view };
}

/** @param {Stage} stage @param {ViewEvent} event @returns {Stance} */
function stanceAfter(stage, { view, halfPlaced, holdsOtherSeat }) {
  const [stance, before] = [stanceOf(stage), viewOf(stage)];
  // Someone who found the room full goes on watching when the seat comes free.
  if (!view.you) return stance === "watching" || (view.guest && !holdsOtherSeat) ? "watching" : "playing";
  if (view.you === "guest" || view.guest?.bot) return "playing";
  // The guest may be looking at this screen, so only a tap or a refresh leads from it to ships.
  const heldUp = stance === "inviting" && stage.kind !== "connecting";
  if (view.guest) return heldUp && (halfPlaced || view.fleet) ? "inviting" : "playing";
  const justLocked = stage.kind === "placing" && view.fleet;
  const guestLeft = before?.guest && !halfPlaced;
  return stance === "inviting" || justLocked || guestLeft ? "inviting" : "playing";
}

/** @param {Stage} stage @param {ViewEvent} event @returns {Stage} */
function afterView(stage, event) {
  if (stage.kind === "closed") return { ...stage, was: afterView(stage.was, event) };
  const { view } = event;
  const goesOn = "view" in stage && stage.view.round === view.round && stage.view.phase === view.phase;
  if (goesOn && (stage.kind === "review" || (stage.kind === "battle" && stage.view.turn === view.turn)))
    return { ...stage, view };
  return stageFor(view, stanceAfter(stage, event));
}

/** An event that no longer fits the stage changes nothing. @param {Stage} stage @param {StageEvent} event @returns {Stage} */
export function nextStage(stage, event) {
  switch (event.type) {
    case "view":
      return afterView(stage, event);
    case "down":
      if (isFinal(event.outage)) return { kind: "closed", outage: event.outage, was: stage };
      return stage.kind === "connecting" ? { ...stage, outage: event.outage } : stage;
    case "reconnect":
      return stage.kind === "closed" ? stage.was : stage;
    case "choose":
      return "view" in stage ? stageFor(stage.view, event.stance) : stage;
    case "aim":
      return stage.kind === "battle" ? { ...stage, aimed: event.at } : stage;
    case "openReview":
      if (!("view" in stage) || stage.view.round !== event.round) return stage;
      return { kind: "review", view: stage.view, shots: event.shots, step: 1, playing: false };
    case "seek": {
      if (stage.kind !== "review") return stage;
      const step = Math.max(1, Math.min(stage.shots.length, event.step));
      return { ...stage, step, playing: event.playOn && step < stage.shots.length };
    }
    case "closeReview":
      return stage.kind === "review" ? stageFor(stage.view, stanceOf(stage)) : stage;
  }
}
