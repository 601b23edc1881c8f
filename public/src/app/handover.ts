// What a page that reloads itself leaves for the next, which may be of a later release. This is a stored format.
import type { Settings } from "../storage/settings.ts";
import type { Memory } from "../storage/stores.ts";

const KEY = "handover";

export const leaveHandover = (tab: Memory, handover: { settings: Settings; rulesOpen: boolean }) =>
  tab.write(KEY, handover);

/** Gives it once. `memory` comes back with the settings that the browser could not store. */
export function takeHandover(tab: Memory, memory: Memory) {
  const left = tab.read(KEY);
  if (!left) return null;
  tab.write(KEY, false);
  const read = (key: string) => memory.read(key) ?? left.settings?.[key];
  return { memory: { ...memory, read }, rulesOpen: left.rulesOpen === true };
}
