// What a page that reloads itself leaves for the next, which may be of a later release. This is a stored format.

import type { Settings } from "../storage/settings.ts";
import type { KeyValueStore } from "../storage/stores.ts";

const KEY = "handover";

export const saveHandover = (tab: KeyValueStore, handover: { settings: Settings; rulesOpen: boolean }) =>
  tab.write(KEY, handover);

/** Reads the handover and clears it. The returned store adds the settings that the browser could not save. */
export function takeHandover(tab: KeyValueStore, store: KeyValueStore) {
  const saved = tab.read(KEY);
  if (!saved) return null;
  tab.write(KEY, false);
  const read = (key: string) => store.read(key) ?? saved.settings?.[key];
  return { store: { ...store, read }, rulesOpen: saved.rulesOpen === true };
}
