// The state machine that picks a room's screen: one pure function from a stage and an event to the next stage.

import type { Exercise, ReviewedShot } from "../../../game/review-summary.ts";
import { offlineSeats, ownSide, withStranger } from "../../../game/seats.ts";
import { opponentOf, type View } from "../../../game/view.ts";
import { isFinal, type Outage } from "../../../net/transport.ts";
import type { Intent } from "../../../storage/tab-record.ts";
import { atStep } from "../review/playback.ts";
import { intentOf, type Stage, viewOf } from "./stage.ts";

interface ViewEvent {
  type: "view";
  view: View;
  /** This tab has ships on its board that are not locked. */
  halfPlaced: boolean;
  /** This browser has seen the stranger in this round. */
  met: boolean;
  /** Another token of this browser has a seat in the room. */
  holdsOtherSeat: boolean;
  /** What this browser had in the room, and has no longer. */
  lost: "seat" | "claim" | null;
}

export type StageEvent =
  | ViewEvent
  | { type: "down"; outage: Outage }
  | { type: "reconnect" }
  | { type: "choose"; intent: Intent }
  | { type: "openReview"; round: number; shots: ReviewedShot[]; step?: number }
  | { type: "seek"; step: number; playOn: boolean }
  | { type: "exercise"; exercise: Exercise | null }
  | { type: "closeReview" };

function visitorStage(view: View, intent: Intent): Stage {
  if (intent === "removed") return { kind: "removed", view, intent };
  if (intent === "watching") return { kind: view.guest ? "watch" : "seat-free", view, intent };
  if (view.guest && intent === "waiting") return { kind: "watch", view, intent };
  if (intent === "reclaiming" && view.claim?.yours) return { kind: "claim-sent", view, intent };
  if (!view.guest || intent !== "reclaiming") return { kind: "join", view, intent: "playing" };
  return { kind: "reclaim", view, intent, turnedDown: false };
}

function stageFor(view: View, intent: Intent): Stage {
  if (!view.you) return visitorStage(view, intent);
  if (intent === "inviting")
    return { kind: view.arranged ? "awaiting-stranger" : view.guest ? "guest-arrived" : "invite", view };
  if (view.phase === "battle") return { kind: "battle", view };
  return { kind: view.phase === "over" ? "end" : ownSide(view)?.ready ? "ready" : "placing", view };
}

function visitorIntent(stage: Stage, { view, holdsOtherSeat, lost }: ViewEvent): Intent {
  const [intent, before] = [intentOf(stage), viewOf(stage)];
  if (before?.you || (lost === "seat" && intent !== "watching" && !holdsOtherSeat)) return "removed";
  if (intent === "watching" || intent === "waiting" || intent === "removed") return intent;
  const choseToJoin = stage.kind === "join" && before?.claim?.yours && !view.guest;
  if (view.claim?.yours && !choseToJoin) return "reclaiming";
  if (holdsOtherSeat) return "playing";
  // Only on arriving: a watcher must not be asked each time that a player's screen locks.
  const mayBePlayer = !before && (lost === "claim" || offlineSeats(view).length);
  return intent === "reclaiming" || mayBePlayer ? "reclaiming" : "waiting";
}

function playerIntent(stage: Stage, { view, halfPlaced, met }: ViewEvent): Intent {
  const [intent, before] = [intentOf(stage), viewOf(stage)];
  if (withStranger(view)) {
    const begun = view.host.ready || view.guest?.ready || met || opponentOf(view)?.online;
    return !begun && (intent === "inviting" || (before && before.round !== view.round)) ? "inviting" : "playing";
  }
  if (view.you === "guest" || view.guest?.bot || view.arranged) return "playing";
  // The guest may be looking at this screen, so only a tap or a refresh leads from it to ships.
  const heldUp = intent === "inviting" && stage.kind !== "connecting";
  if (view.guest) return heldUp && (halfPlaced || view.fleet) ? "inviting" : "playing";
  const justLocked = stage.kind === "placing" && view.fleet;
  const guestLeft = before?.guest && !halfPlaced;
  return intent === "inviting" || justLocked || guestLeft ? "inviting" : "playing";
}

function afterView(stage: Stage, event: ViewEvent): Stage {
  if (stage.kind === "closed") return { ...stage, was: afterView(stage.was, event) };
  const { view } = event;
  const goesOn =
    "view" in stage &&
    stage.view.round === view.round &&
    stage.view.phase === view.phase &&
    stage.view.you === view.you;
  if (goesOn && stage.kind === "review") return { ...stage, view };
  const next = stageFor(view, view.you ? playerIntent(stage, event) : visitorIntent(stage, event));
  if (next.kind !== "reclaim") return next;
  const turnedDown =
    event.lost === "claim" || stage.kind === "claim-sent" || (stage.kind === "reclaim" && stage.turnedDown);
  return { ...next, turnedDown };
}

/** An event that no longer fits the stage changes nothing. */
export function nextStage(stage: Stage, event: StageEvent): Stage {
  switch (event.type) {
    case "view":
      return afterView(stage, event);
    case "down":
      if (isFinal(event.outage)) return { kind: "closed", outage: event.outage, was: stage };
      return stage.kind === "connecting" ? { ...stage, outage: event.outage } : stage;
    case "reconnect":
      return stage.kind === "closed" ? stage.was : stage;
    case "choose":
      return "view" in stage ? stageFor(stage.view, event.intent) : stage;
    case "openReview": {
      if (!("view" in stage) || stage.view.round !== event.round) return stage;
      const { shots, step = 1 } = event;
      const opened = { view: stage.view, intent: intentOf(stage), shots, step, playing: false };
      return nextStage({ kind: "review", ...opened }, { type: "seek", step, playOn: false });
    }
    case "seek":
      return stage.kind === "review" ? atStep(stage, event.step, event.playOn) : stage;
    case "exercise":
      return stage.kind === "review" ? { ...stage, exercise: event.exercise, playing: false } : stage;
    case "closeReview":
      return stage.kind === "review" ? stageFor(stage.view, intentOf(stage)) : stage;
  }
}
