import { readFileSync } from "node:fs";
import { LANGUAGES } from "./page-modules.js";

/** Every language's strings, by its code. */
export const WORDS = {};
for (const [code, { load }] of Object.entries(LANGUAGES)) WORDS[code] = (await load()).default;

export const table = (path) => JSON.parse(readFileSync(new URL(`../${path}.json`, import.meta.url))).cases;

/** The same numbers in [0, 1) on every run. */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}
