// The demo's script. It opens with the battle, which is the game, and leaves the player ready to place a fleet.

import type { Key } from "../../i18n/words.ts";
import { type Cell, SEAS, type Ship } from "../../protocol.ts";

export interface LessonStep {
  action: "place" | "rotate" | "undo" | "fire" | "fireAtOwn" | "next";
  at?: Cell;
  ask: Key;
  /** What to say after the step, unless a refusal by the rules says it. */
  feedback?: Key;
}

export const BATTLE_STEPS: LessonStep[] = [
  { action: "fire", at: "C6", ask: "demo.fire", feedback: "demo.missed" },
  { action: "fire", at: "F2", ask: "demo.fireAgain", feedback: "demo.hit" },
  { action: "fire", at: "F2", ask: "demo.repeat" },
  { action: "fireAtOwn", ask: "demo.own" },
  { action: "fire", at: "F3", ask: "demo.follow", feedback: "demo.hitAgain" },
  { action: "fire", at: "F4", ask: "demo.follow", feedback: "demo.hitAgain" },
  { action: "fire", at: "F5", ask: "demo.follow", feedback: "demo.sunk" },
  { action: "next", ask: "demo.dark" },
];

export const STEPS: LessonStep[] = [
  ...BATTLE_STEPS,
  { action: "place", at: "B4", ask: "demo.place", feedback: "demo.placed" },
  { action: "place", at: "C4", ask: "demo.overlap" },
  { action: "place", at: "H10", ask: "demo.edge" },
  { action: "rotate", ask: "demo.rotate", feedback: "demo.rotated" },
  { action: "place", at: "H2", ask: "demo.placeDown", feedback: "demo.placedDown" },
  { action: "undo", ask: "demo.undo", feedback: "demo.undone" },
  { action: "place", at: "B5", ask: "demo.side" },
  { action: "place", at: "E5", ask: "demo.corner", feedback: "demo.cornered" },
  { action: "next", ask: "demo.ready" },
];

export const SEA = SEAS.classic;
export const OWN_FLEET: Ship[] = ["F10-J10", "E5-E8", "B4-D4", "H2-H4", "A8-B8"];
export const TARGET_SHIP: Ship = "F2-F5";
/** The opponent's answers, one to each of the player's shots but the last. */
export const ANSWERS: Cell[] = ["G7", "E2", "C4", "C5"];
