// A stage says which of a room's screens shows, and holds that screen's data. `nextStage` alone decides it, from the
// server's view and the tab's intent, which a refresh keeps.
//
// connecting             No view has come yet.
// closed                 An outage is final: the room is gone, the socket was replaced or the protocol is later.
// join                   A visitor who has not chosen to watch.
// seat-free, watch       A watcher, without and with a guest in the room.
// reclaim, claim-sent    A visitor who found a player offline or says they are one, before and after claiming.
// removed                This browser had a seat, and has lost it.
// invite, guest-arrived  An inviting host, without and with a guest. Only a tap or a refresh leads on to ships.
// awaiting-stranger      A player whose stranger has not been seen in this round.
// placing, ready,        A player, by the phase of the game.
//   battle, end
// review                 Opened from `end` or `watch`. It lasts until it is closed or the round ends.

import type { View } from "../../../game/view.ts";
import type { FinalOutage, Outage } from "../../../net/transport.ts";
import type { Intent } from "../../../storage/tab-record.ts";
import type { Review } from "../review/playback.ts";

export type ReviewStage = Review & { kind: "review"; intent: Intent };
export type ReclaimStage = { kind: "reclaim"; view: View; intent: Intent; turnedDown: boolean };
export type InRoom =
  | { kind: "invite" | "guest-arrived" | "awaiting-stranger" | "placing" | "ready" | "battle" | "end"; view: View }
  | { kind: "join" | "seat-free" | "watch" | "claim-sent" | "removed"; view: View; intent: Intent }
  | ReclaimStage
  | ReviewStage;
type DisconnectedStage =
  | { kind: "connecting"; intent: Intent; outage: Exclude<Outage, FinalOutage> }
  | { kind: "closed"; outage: FinalOutage; was: Stage };
export type Stage = InRoom | DisconnectedStage;

export const firstStage = (intent: Intent): Stage => ({ kind: "connecting", intent, outage: "lost" });

/** The view on screen, or behind a notice. */
export const viewOf = (stage: Stage): View | null =>
  stage.kind === "closed" ? viewOf(stage.was) : "view" in stage ? stage.view : null;

export function intentOf(stage: Stage): Intent {
  if (stage.kind === "closed") return intentOf(stage.was);
  if ("intent" in stage) return stage.intent;
  return ["invite", "guest-arrived", "awaiting-stranger"].includes(stage.kind) ? "inviting" : "playing";
}
