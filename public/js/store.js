// The page's whole state. Screens are functions of it.
/** @import { Cell, Mode } from "./wire.js" */
/** @import { Phrase } from "./i18n.js" */
/** @import { Settings } from "./settings.js" */
import { browserMemory } from "./browser/storage.js";
import { loadSettings } from "./settings.js";

/** @typedef {"friend" | "computer" | "menu" | "rules" | "device" | "resign" | "vacate"} DialogName */

export const state = {
  settings: loadSettings(),
  /** With neither a room nor the demo, the screen is home. @type {import("./room/state.js").Room | null} */
  room: null,
  /** @type {import("./demo/lesson.js").Demo | null} */
  demo: null,
  /** @type {DialogName | null} */
  dialog: null,
  /** @type {Phrase | null} */
  toast: null,
  /** What is wrong with the form in front of the player. @type {Phrase | null} */
  problem: null,
  creating: false,
  /** The house rule for the next room. @type {Mode} */
  mode: "classic",
  /** Each grid's one tab stop. @type {Record<"own" | "enemy", Cell>} */
  cursor: { own: "A1", enemy: "A1" },
};

let draw = () => {};

/** @param {() => void} drawPage */
export function onChange(drawPage) {
  draw = drawPage;
}

/**
 * Changes a part of the state and draws at once, so that a tap shows in its own frame.
 * @template {object} T @param {T} part @param {NoInfer<Partial<T>>} changes
 */
export function update(part, changes) {
  Object.assign(part, changes);
  draw();
}

/** @param {Partial<Settings>} changes */
export function saveSettings(changes) {
  for (const [key, value] of Object.entries(changes)) browserMemory.write(key, value);
  update(state.settings, changes);
}

/** The typed name, cut to fit a message and rid of half characters. The server judges the rest. */
export function sendableName() {
  return state.settings.name
    .trim()
    .slice(0, 300)
    .replace(/\p{Surrogate}/gu, "");
}

/** @param {DialogName | null} dialog */
export function showDialog(dialog) {
  update(state, { dialog, problem: null, toast: null });
}
