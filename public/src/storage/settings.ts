// What this browser remembers of its player. Each setting is stored under its own name.

import { isLanguage, type Language } from "../i18n/languages.ts";
import type { Gender } from "../protocol.ts";
import type { KeyValueStore } from "./stores.ts";

export type Settings = {
  language: Language;
  name: string;
  /** What words about the player agree with, if they have said. */
  gender: Gender | null;
  sound: boolean;
  cover: boolean;
  aim: boolean;
  reactions: boolean;
  arabicColumns: boolean;
  /** The player has turned on Web Push in this browser. */
  notices: boolean;
};

export const SETTING_SWITCHES = ["sound", "reactions", "cover", "aim", "arabicColumns"] as const;
export const GENDERS: Gender[] = ["male", "female"];
export type SettingSwitch = (typeof SETTING_SWITCHES)[number];

/** The language is the `preferred` one, or else the saved one, or else the first of the browser's that the page has. */
function loadSettings(store: KeyValueStore, preferred: unknown, browserLanguages: readonly string[]): Settings {
  function saved<K extends keyof Settings>(key: K, fallback: Settings[K]): Settings[K] {
    const value = store.read(key);
    return typeof value === typeof fallback ? value : fallback;
  }
  return {
    language:
      [preferred, store.read("language"), ...browserLanguages.map((tag) => tag.split("-")[0])].find(isLanguage) ?? "ar",
    name: saved("name", ""),
    gender: GENDERS.find((gender) => gender === store.read("gender")) ?? null,
    sound: saved("sound", true),
    cover: saved("cover", false),
    aim: saved("aim", false),
    reactions: saved("reactions", true),
    arabicColumns: saved("arabicColumns", false),
    notices: saved("notices", false),
  };
}

/** The settings in force, which other tabs may change too. */
export class SettingsStore {
  values: Settings;
  #stored;
  #load;
  #store;
  #tab;

  /** `preferred` is the language in the address. It holds in this tab until the player chooses one. */
  constructor(store: KeyValueStore, tab: KeyValueStore, preferred: string | null, browserLanguages: readonly string[]) {
    if (isLanguage(preferred)) tab.write("language", preferred);
    this.values = loadSettings(store, tab.read("language"), browserLanguages);
    this.#load = () => loadSettings(store, null, browserLanguages);
    this.#stored = this.#load();
    this.#store = store;
    this.#tab = tab;
  }

  save(changes: Partial<Settings>) {
    for (const [key, value] of Object.entries(changes)) this.#store.write(key, value);
    this.onStorageChange();
    this.#adopt(changes);
  }

  /** Adopts only the values that changed in storage, since storage may have refused this tab's own changes. */
  onStorageChange() {
    const [was, is] = [new Map(Object.entries(this.#stored)), this.#load()];
    this.#stored = is;
    this.#adopt(Object.fromEntries(Object.entries(is).filter(([key, value]) => was.get(key) !== value)));
  }

  #adopt(changes: Partial<Settings>) {
    this.values = { ...this.values, ...changes };
    // The tab keeps a language of its own only if storage has refused it.
    const { language } = changes;
    if (language) this.#tab.write("language", this.#store.read("language") !== language && language);
  }
}
