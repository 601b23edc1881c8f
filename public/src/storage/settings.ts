// What this browser remembers of its player. Each setting is stored under its own name.

import type { Language } from "../i18n/languages.ts";
import { isLanguage } from "../i18n/languages.ts";
import type { Memory } from "./stores.ts";

export type Settings = {
  language: Language;
  name: string;
  sound: boolean;
  cover: boolean;
  aim: boolean;
  reactions: boolean;
  onDevice: boolean;
};

/**
 * @param asked a language to put before the saved one
 * @param spoken the browser's languages
 */
function loadSettings(memory: Memory, asked: unknown, spoken: readonly string[]): Settings {
  function saved<K extends keyof Settings>(key: K, fallback: Settings[K]): Settings[K] {
    const value = memory.read(key);
    return typeof value === typeof fallback ? value : fallback;
  }
  return {
    language: [asked, memory.read("language"), ...spoken.map((tag) => tag.split("-")[0])].find(isLanguage) ?? "ar",
    name: saved("name", ""),
    sound: saved("sound", true),
    cover: saved("cover", false),
    aim: saved("aim", false),
    reactions: saved("reactions", true),
    onDevice: saved("onDevice", false),
  };
}

/** The settings in force, which other tabs may change too. */
export class Preferences {
  values: Settings;
  #stored;
  #load;
  #memory;
  #tab;

  /** @param asked the language that the address names, which holds in this tab until one is chosen */
  constructor(memory: Memory, tab: Memory, asked: string | null, spoken: readonly string[]) {
    if (isLanguage(asked)) tab.write("language", asked);
    this.values = loadSettings(memory, tab.read("language"), spoken);
    this.#load = () => loadSettings(memory, null, spoken);
    this.#stored = this.#load();
    this.#memory = memory;
    this.#tab = tab;
  }

  save(changes: Partial<Settings>) {
    for (const [key, value] of Object.entries(changes)) this.#memory.write(key, value);
    this.catchUp();
    this.#adopt(changes);
  }

  /** Takes only what has changed in storage, which may have refused this tab's own changes. */
  catchUp() {
    const [was, is] = [new Map(Object.entries(this.#stored)), this.#load()];
    this.#stored = is;
    this.#adopt(Object.fromEntries(Object.entries(is).filter(([key, value]) => was.get(key) !== value)));
  }

  #adopt(changes: Partial<Settings>) {
    this.values = { ...this.values, ...changes };
    // The tab keeps a language of its own only if storage has refused it.
    const { language } = changes;
    if (language) this.#tab.write("language", this.#memory.read("language") !== language && language);
  }
}
