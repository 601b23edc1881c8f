// A stage says which of a room's screens shows, and holds that screen's data.

import type { ReviewedShot, View } from "../../game/decode.ts";
import type { FinalOutage, Outage } from "../../net/transport.ts";
import type { Cell } from "../../protocol.ts";

/**
 * What a tab is doing that the server does not know, and so all of a stage that a refresh must keep.
 * An inviting host may be holding the screen up to the guest. With a stranger, an inviting player has not seen them yet.
 * Of those with no seat, a `watching` tab stays a big screen, and a `waiting` one watches until a seat is free.
 */
export type Stance = "inviting" | "playing" | "watching" | "waiting" | "reclaiming" | "removed";

export type Battle = { kind: "battle"; view: View; aimed: Cell | null };
export type Review = {
  kind: "review";
  view: View;
  stance: Stance;
  shots: ReviewedShot[];
  step: number;
  playing: boolean;
};
export type Reclaim = { kind: "reclaim"; view: View; stance: Stance; turnedDown: boolean };
export type InRoom =
  | { kind: "invite" | "guest-arrived" | "meeting" | "placing" | "ready" | "end"; view: View }
  | { kind: "join" | "seat-free" | "watch" | "claim-sent" | "removed"; view: View; stance: Stance }
  | Reclaim
  | Battle
  | Review;
export type Outside =
  | { kind: "connecting"; stance: Stance; outage: Exclude<Outage, FinalOutage> }
  | { kind: "closed"; outage: FinalOutage; was: Stage }
  | { kind: "outdated"; stance: Stance };
export type Stage = InRoom | Outside;

export const firstStage = (stance: Stance): Stage => ({ kind: "connecting", stance, outage: "lost" });

/** The view on screen, or behind a notice. */
export const viewOf = (stage: Stage): View | null =>
  stage.kind === "closed" ? viewOf(stage.was) : "view" in stage ? stage.view : null;

export function stanceOf(stage: Stage): Stance {
  if (stage.kind === "closed") return stanceOf(stage.was);
  if ("stance" in stage) return stage.stance;
  return ["invite", "guest-arrived", "meeting"].includes(stage.kind) ? "inviting" : "playing";
}
