import type { KeyValueStore } from "./stores.ts";

/** Returns true only the first time that this browser asks with this key. */
export function onceInBrowser(key: string, store: KeyValueStore) {
  if (store.read(key)) return false;
  store.write(key, true);
  return true;
}
