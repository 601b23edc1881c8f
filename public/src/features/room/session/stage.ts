// A stage says which of a room's screens shows, and holds that screen's data.

import type { ReviewedShot } from "../../../game/review-summary.ts";
import type { View } from "../../../game/view.ts";
import type { FinalOutage, Outage } from "../../../net/transport.ts";
import type { Intent } from "../../../storage/tab-record.ts";

export type Review = {
  kind: "review";
  view: View;
  intent: Intent;
  shots: ReviewedShot[];
  step: number;
  playing: boolean;
};
export type Reclaim = { kind: "reclaim"; view: View; intent: Intent; turnedDown: boolean };
export type InRoom =
  | { kind: "invite" | "guest-arrived" | "meeting" | "placing" | "ready" | "battle" | "end"; view: View }
  | { kind: "join" | "seat-free" | "watch" | "claim-sent" | "removed"; view: View; intent: Intent }
  | Reclaim
  | Review;
type Outside =
  | { kind: "connecting"; intent: Intent; outage: Exclude<Outage, FinalOutage> }
  | { kind: "closed"; outage: FinalOutage; was: Stage };
export type Stage = InRoom | Outside;

export const firstStage = (intent: Intent): Stage => ({ kind: "connecting", intent, outage: "lost" });

/** The view on screen, or behind a notice. */
export const viewOf = (stage: Stage): View | null =>
  stage.kind === "closed" ? viewOf(stage.was) : "view" in stage ? stage.view : null;

export function intentOf(stage: Stage): Intent {
  if (stage.kind === "closed") return intentOf(stage.was);
  if ("intent" in stage) return stage.intent;
  return ["invite", "guest-arrived", "meeting"].includes(stage.kind) ? "inviting" : "playing";
}
