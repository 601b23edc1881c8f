// The pass of each room and gathering that this browser has been in, newest first. This is a stored format.
/** @import { Memory } from "./stores.ts" */
import { isPass } from "../game/code.ts";

const KEY = "passes";
const MOST = 200;

export class Passes {
  /** What this page was last given for each code. @type {Map<string, string>} */
  #given = new Map();
  #memory;
  #tab;

  /** @param {Memory} memory @param {Memory} tab stands in where `memory` refuses */
  constructor(memory, tab) {
    this.#memory = memory;
    this.#tab = tab;
  }

  /** @param {string} code @returns {string | null} */
  find(code) {
    return this.#given.get(code) ?? this.#all().find((entry) => entry.code === code)?.pass ?? null;
  }

  /** A link's pass may be wrong, so it is tried but not stored. @param {string} code @param {string} pass */
  offer(code, pass) {
    this.#given.set(code, pass);
  }

  /** For a pass that the server gave. @param {string} code @param {string} pass */
  remember(code, pass) {
    this.offer(code, pass);
    const others = this.#all().filter((entry) => entry.code !== code);
    const all = [{ code, pass }, ...others].slice(0, MOST);
    if (!this.#memory.write(KEY, all)) this.#tab.write(KEY, all);
  }

  /** @returns {{ code: unknown, pass: string }[]} */
  #all() {
    return [this.#tab.read(KEY), this.#memory.read(KEY)].flat().filter((entry) => isPass(entry?.pass));
  }
}
