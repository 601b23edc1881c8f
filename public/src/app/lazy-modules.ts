// The features and languages that a first visit does not fetch. The first script holds the whole of each file that it
// imports, so what home shares with rooms is kept in small files, such as i18n/names.ts.

import { loadStyles } from "../browser/styles.ts";
import { isLanguage, LANGUAGES, type Language } from "../i18n/languages.ts";
import { addWords, type Locale } from "../i18n/words.ts";
import { addIcons } from "../ui/icons.ts";

/** Keyed by folder name. */
const FEATURES = {
  room: () => import("../features/room/index.ts"),
  party: () => import("../features/party/index.ts"),
  hide: () => import("../features/hide/index.ts"),
  solo: () => import("../features/solo/index.ts"),
  daily: () => import("../features/daily/index.ts"),
  voyage: () => import("../features/voyage/index.ts"),
  "two-players": () => import("../features/two-players/index.ts"),
  demo: () => import("../features/demo/index.ts"),
  rivals: () => import("../features/rivals/index.ts"),
  move: () => import("../features/move/index.ts"),
  notices: () => import("../features/notices/index.ts"),
  rules: () => import("../features/rules/index.ts"),
};

type FeatureName = keyof typeof FEATURES;
export type ModuleName = FeatureName | Language;
export type LoadedModules = { [Name in FeatureName]?: Awaited<ReturnType<(typeof FEATURES)[Name]>> } & {
  [Code in Language]?: { default: Locale };
} & { media?: typeof import("../ui/game-media.ts") };

async function loadGameWords(language: Language) {
  addWords({ [language]: (await LANGUAGES[language].loadGame()).default });
}

/** Each script names the next ones, so all the room's are asked for at once. The build lists them in the page. */
function preloadRoom() {
  document.head.append(document.querySelector<HTMLTemplateElement>("#room-files")?.content ?? "");
}

/** Resolves once any styles apply. The room's load first, since every feature draws boards and may override them. */
async function loadFeature(name: FeatureName) {
  if (name === "room") preloadRoom();
  const styles = ["room", name].flatMap((feature) => JSON.parse(FEATURE_STYLES)[feature] ?? []).map(loadStyles);
  return (await Promise.all([FEATURES[name](), ...styles]))[0];
}

export class LazyModules {
  loaded: LoadedModules = {};
  /** A browser may remember a failed import, so only a reload tries these again. */
  failed = new Set<ModuleName>();
  #requests = new Map<ModuleName, Promise<boolean>>();
  #onChange;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Resolves with whether it loaded. */
  load(name: ModuleName) {
    const request = this.#requests.get(name) ?? this.#fetch(name);
    this.#requests.set(name, request);
    return request;
  }

  /** What every feature needs. Of a feature and a language, whichever is asked for later brings the game's words. */
  #loadShared(name: ModuleName) {
    const earlier = [...this.#requests.keys()].filter((other) => !this.failed.has(other));
    if (!isLanguage(name)) return [this.#loadMedia(), ...earlier.filter(isLanguage).map(loadGameWords)];
    return earlier.every(isLanguage) ? [] : [loadGameWords(name)];
  }

  async #loadMedia() {
    this.loaded.media = await import("../ui/game-media.ts");
    addIcons(this.loaded.media.ICONS);
  }

  async #fetch(name: ModuleName) {
    try {
      const module = isLanguage(name) ? LANGUAGES[name].load() : loadFeature(name);
      Object.assign(this.loaded, { [name]: (await Promise.all([module, ...this.#loadShared(name)]))[0] });
    } catch {
      this.failed.add(name);
    }
    this.#onChange();
    return !this.failed.has(name);
  }
}
