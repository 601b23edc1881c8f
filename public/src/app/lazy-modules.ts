// The screens and languages that load on demand.

import { loadStyles } from "../browser/styles.ts";
import type { Language } from "../i18n/languages.ts";
import { isLanguage, LANGUAGES } from "../i18n/languages.ts";
import type { Locale } from "../i18n/words.ts";

/** Every part needs the room's styles, and they go before its own. */
const withStyles = async <T>(screens: Promise<T>, ...own: string[]) =>
  (await Promise.all([screens, ...[ROOM_STYLES, ...own].map(loadStyles)]))[0];

const IMPORTS = {
  room: () => withStyles(import("../features/room/index.ts")),
  gathering: () => withStyles(import("../features/party/index.ts"), GATHERING_STYLES),
  local: () => withStyles(import("../features/solo/index.ts"), LOCAL_STYLES),
  demo: () => withStyles(import("../features/demo/index.ts")),
  rules: () => withStyles(import("../features/rules/index.ts")),
};

export type PartName = keyof typeof IMPORTS | Language;

export class Parts {
  loaded: { [Name in keyof typeof IMPORTS]?: Awaited<ReturnType<(typeof IMPORTS)[Name]>> } & {
    [Code in Language]?: { default: Locale };
  } = {};
  /** A browser may remember a failed import, so only a reload tries again. */
  missing: Set<PartName> = new Set();
  #asked: Map<PartName, Promise<boolean>> = new Map();
  #onChange;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Says whether it came. */
  load(name: PartName) {
    const coming = this.#asked.get(name) ?? this.#fetch(name);
    this.#asked.set(name, coming);
    return coming;
  }

  async #fetch(name: PartName) {
    try {
      Object.assign(this.loaded, { [name]: await (isLanguage(name) ? LANGUAGES[name].load() : IMPORTS[name]()) });
    } catch {
      this.missing.add(name);
    }
    this.#onChange();
    return !this.missing.has(name);
  }
}
