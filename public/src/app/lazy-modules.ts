// The screens and languages that load on demand.
/** @import { Language } from "../i18n/languages.ts" */
/** @import { Locale } from "../i18n/words.ts" */
import { loadStyles } from "../browser/styles.ts";
import { isLanguage, LANGUAGES } from "../i18n/languages.ts";

/** Every part needs the room's styles, and they go before its own. @template T @param {Promise<T>} screens @param {string[]} own */
const withStyles = async (screens, ...own) =>
  (await Promise.all([screens, ...[ROOM_STYLES, ...own].map(loadStyles)]))[0];

const IMPORTS = {
  room: () => withStyles(import("../features/room/index.ts")),
  gathering: () => withStyles(import("../features/party/index.ts"), GATHERING_STYLES),
  local: () => withStyles(import("../features/solo/index.ts"), LOCAL_STYLES),
  demo: () => withStyles(import("../features/demo/index.ts")),
  rules: () => withStyles(import("../features/rules/index.ts")),
};

/** @typedef {keyof typeof IMPORTS | Language} PartName */

export class Parts {
  /** @type {{ [Name in keyof typeof IMPORTS]?: Awaited<ReturnType<(typeof IMPORTS)[Name]>> } & { [Code in Language]?: { default: Locale } }} */
  loaded = {};
  /** A browser may remember a failed import, so only a reload tries again. @type {Set<PartName>} */
  missing = new Set();
  /** @type {Map<PartName, Promise<boolean>>} */
  #asked = new Map();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Says whether it came. @param {PartName} name */
  load(name) {
    const coming = this.#asked.get(name) ?? this.#fetch(name);
    this.#asked.set(name, coming);
    return coming;
  }

  /** @param {PartName} name */
  async #fetch(name) {
    try {
      Object.assign(this.loaded, { [name]: await (isLanguage(name) ? LANGUAGES[name].load() : IMPORTS[name]()) });
    } catch {
      this.missing.add(name);
    }
    this.#onChange();
    return !this.missing.has(name);
  }
}
