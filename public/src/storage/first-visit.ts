import type { KeyValueStore } from "./stores.ts";

const KEY = "firstVisit";
const VISIT_MS = 60 * 60 * 1000;

/** A browser with a saved name has been here before. */
export function noteFirstVisit(store: KeyValueStore) {
  if (!store.read(KEY) && !store.read("name")) store.write(KEY, Date.now());
}

export const isFirstVisit = (store: KeyValueStore) => Date.now() - store.read(KEY) < VISIT_MS;

/** For a player who has come from another browser. */
export const endFirstVisit = (store: KeyValueStore) => store.write(KEY, Date.now() - VISIT_MS);
