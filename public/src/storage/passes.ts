// The pass of each room and party that this browser has been in, newest first. This is a stored format.

import { isPass } from "../game/code.ts";
import type { KeyValueStore } from "./stores.ts";

const KEY = "passes";
const MAX_PASSES = 200;

export class Passes {
  /** What this page was last given for each code. */
  #given = new Map<string, string>();
  #store;
  #tab;

  /** `tab` is the fallback when `store` refuses a write. */
  constructor(store: KeyValueStore, tab: KeyValueStore) {
    this.#store = store;
    this.#tab = tab;
  }

  find(code: string): string | null {
    return this.#given.get(code) ?? this.all.find((entry) => entry.code === code)?.pass ?? null;
  }

  /** A link's pass may be wrong, so it is tried but not stored. */
  offer(code: string, pass: string) {
    this.#given.set(code, pass);
  }

  /** Stores a pass that the server gave. */
  remember(code: string, pass: string) {
    this.offer(code, pass);
    const others = this.all.filter((entry) => entry.code !== code);
    const all = [{ code, pass }, ...others].slice(0, MAX_PASSES);
    if (!this.#store.write(KEY, all)) this.#tab.write(KEY, all);
  }

  /** Adds the passes that it lacks. Returns whether they could be stored. */
  merge(others: Passes["all"]) {
    const own = this.all;
    const added = others.filter(({ code }) => !own.some((entry) => entry.code === code));
    return !added.length || Boolean(this.#store.write(KEY, [...own, ...added]));
  }

  get all(): { code: unknown; pass: string }[] {
    return [this.#tab.read(KEY), this.#store.read(KEY)].flat().filter((entry) => isPass(entry?.pass));
  }
}
