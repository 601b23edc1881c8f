// What a page that reloads itself leaves for the next, which may be of a later release. This is a stored format.
/** @import { Settings } from "../storage/settings.ts" */
/** @import { Memory } from "../storage/stores.ts" */

const KEY = "handover";

/** @param {Memory} tab @param {{ settings: Settings, rulesOpen: boolean }} handover */
export const leaveHandover = (tab, handover) => tab.write(KEY, handover);

/**
 * Gives it once. `memory` comes back with the settings that the browser could not store.
 * @param {Memory} tab @param {Memory} memory
 */
export function takeHandover(tab, memory) {
  const left = tab.read(KEY);
  if (!left) return null;
  tab.write(KEY, false);
  const read = (/** @type {string} */ key) => memory.read(key) ?? left.settings?.[key];
  return { memory: { ...memory, read }, rulesOpen: left.rulesOpen === true };
}
