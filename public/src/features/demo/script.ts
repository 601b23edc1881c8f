// The demo's script. It opens with the battle, which is the game, and leaves the player ready to place a fleet.
/** @import { Cell, Ship } from "../../protocol.ts" */
/** @import { Key } from "../../i18n/words.ts" */

/**
 * @typedef {object} Step
 * @property {"place" | "rotate" | "undo" | "fire" | "fireAtOwn" | "next"} action
 * @property {Cell} [at]
 * @property {Key} ask
 * @property {Key} [told] what to say once it is done, where the rules' own refusal does not say it
 */

/** @type {Step[]} */
export const BATTLE_STEPS = [
  { action: "fire", at: "C6", ask: "demo.fire", told: "demo.missed" },
  { action: "fire", at: "F2", ask: "demo.fireAgain", told: "demo.hit" },
  { action: "fire", at: "F2", ask: "demo.repeat" },
  { action: "fireAtOwn", ask: "demo.own" },
  { action: "fire", at: "F3", ask: "demo.follow", told: "demo.hitAgain" },
  { action: "fire", at: "F4", ask: "demo.follow", told: "demo.hitAgain" },
  { action: "fire", at: "F5", ask: "demo.follow", told: "demo.sunk" },
  { action: "next", ask: "demo.dark" },
];

/** @type {Step[]} */
export const STEPS = [
  ...BATTLE_STEPS,
  { action: "place", at: "B4", ask: "demo.place", told: "demo.placed" },
  { action: "place", at: "C4", ask: "demo.overlap" },
  { action: "place", at: "H10", ask: "demo.edge" },
  { action: "rotate", ask: "demo.rotate", told: "demo.rotated" },
  { action: "place", at: "H2", ask: "demo.placeDown", told: "demo.placedDown" },
  { action: "undo", ask: "demo.undo", told: "demo.undone" },
  { action: "place", at: "B5", ask: "demo.side" },
  { action: "place", at: "E5", ask: "demo.corner", told: "demo.cornered" },
  { action: "next", ask: "demo.ready" },
];

/** @type {Ship[]} */
export const OWN_FLEET = ["F10-J10", "E5-E8", "B4-D4", "H2-H4", "A8-B8"];
/** @type {Ship} */
export const QUARRY = "F2-F5";
/** The opponent's answers, one to each of the player's shots but the last. @type {Cell[]} */
export const ANSWERS = ["G7", "E2", "C4", "C5"];
