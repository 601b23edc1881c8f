// The screens and languages that load on demand.
/** @import { Language } from "../text/languages.js" */
/** @import { Locale } from "../text/words.js" */
import { isLanguage, LANGUAGES } from "../text/languages.js";

const IMPORTS = {
  room: () => import("../screens/room.js"),
  demo: () => import("../screens/demo.js"),
  rules: () => import("../screens/rules.js"),
};

/** @typedef {keyof typeof IMPORTS | Language} PartName */

export class Parts {
  /** @type {{ [Name in keyof typeof IMPORTS]?: Awaited<ReturnType<(typeof IMPORTS)[Name]>> } & { [Code in Language]?: { default: Locale } }} */
  loaded = {};
  /** A browser may remember a failed import, so only a reload tries again. @type {Set<PartName>} */
  missing = new Set();
  /** @type {Set<PartName>} */
  #asked = new Set();
  #onChange;

  /** @param {(name: PartName) => void} onChange it has come, or is missing */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {PartName} name */
  async load(name) {
    if (this.#asked.has(name)) return;
    this.#asked.add(name);
    try {
      Object.assign(this.loaded, { [name]: await (isLanguage(name) ? LANGUAGES[name].load() : IMPORTS[name]()) });
    } catch {
      this.missing.add(name);
    }
    this.#onChange(name);
  }
}
