// The screens and languages that load on demand.
/** @import { Language } from "../i18n/languages.js" */
/** @import { Locale } from "../i18n/words.js" */
import { loadStyles } from "../browser/styles.js";
import { isLanguage, LANGUAGES } from "../i18n/languages.js";

/** Every part needs the room's styles, and they go before its own. @template T @param {Promise<T>} screens @param {string[]} own */
const withStyles = async (screens, ...own) =>
  (await Promise.all([screens, ...[ROOM_STYLES, ...own].map(loadStyles)]))[0];

const IMPORTS = {
  room: () => withStyles(import("../features/room/index.js")),
  gathering: () => withStyles(import("../features/party/index.js"), GATHERING_STYLES),
  local: () => withStyles(import("../features/solo/index.js"), LOCAL_STYLES),
  demo: () => withStyles(import("../features/demo/index.js")),
  rules: () => withStyles(import("../features/rules/index.js")),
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
