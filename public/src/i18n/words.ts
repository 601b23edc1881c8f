// Looks up the page's strings in the language on screen. Grids, coordinates, codes and counters stay left-to-right in
// every language, and names go in `<bdi>`.
//
// A first visit fetches one language's file. The strings in this folder's subfolders come with the feature that needs
// them, in every language, so that they cost a first visit nothing and a change of language no further request.

import { html, nothing } from "lit-html";
import type challenge from "./challenge/en.ts";
import type daily from "./daily/en.ts";
import type demo from "./demo/en.ts";
import type en from "./en.ts";
import type move from "./move/en.ts";
import type notices from "./notices/en.ts";
import type party from "./party/en.ts";
import type puzzle from "./puzzle/en.ts";
import type raid from "./raid/en.ts";
import type review from "./review/en.ts";
import type rivals from "./rivals/en.ts";
import type rules from "./rules/en.ts";
import type voyage from "./voyage/en.ts";

type WithFeatures = typeof party &
  typeof raid &
  typeof challenge &
  typeof rules &
  typeof notices &
  typeof rivals &
  typeof move &
  typeof demo &
  typeof review &
  typeof puzzle &
  typeof daily &
  typeof voyage;
export type Key = keyof (typeof en & WithFeatures);
export type Values = Record<string, string | number>;
/** Text that is worded only when drawn, so that it follows a change of language. */
export type Phrase = [Key, Values?];
type Entry = string | Partial<Record<Intl.LDMLPluralRule, string>>;
/** One language's version of an English file. */
export type Translation<English> = Record<keyof English, Entry>;
export type Locale = Partial<Record<Key, Entry>>;

/** The strings that have loaded, by language. */
export const loadedWords: Record<string, Locale> = {};
let current = { code: "", plurals: {} as Intl.PluralRules };

export function addWords(byLanguage: Record<string, Locale>) {
  for (const [code, words] of Object.entries(byLanguage)) loadedWords[code] = { ...loadedWords[code], ...words };
}

export function useLanguage(code: string, words: Locale) {
  addWords({ [code]: words });
  current = { code, plurals: new Intl.PluralRules(code) };
}

/** Lags behind the setting while a language's file is loading. */
export const languageShown = () => current.code;

export const isKey = (key: string): key is Key => Object.hasOwn(loadedWords[current.code] ?? {}, key);

/** Splits a string at its placeholders. `isolate` keeps a name or a coordinate from reordering the words around it. */
function pieces<T>(key: Key, values: Values, isolate: (text: string) => T) {
  const entry = loadedWords[current.code]?.[key] ?? key;
  const text =
    typeof entry === "string" ? entry : (entry[current.plurals.select(Number(values.count))] ?? entry.other ?? "");
  if (!text.includes("{")) return [text];
  return text.split(/\{(\w+)\}/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const value = values[piece] ?? "";
    return typeof value === "number" ? String(value) : isolate(value);
  });
}

/** Plain text, for attributes and announcements. */
export const t = (key: Key, values: Values = {}) => pieces(key, values, (text) => `\u2068${text}\u2069`).join("");

/** The styles make a longer name smaller where its line cannot wrap. */
const LONG_NAME = 12;

/** Like `t`, but as HTML for the screen. */
export const tHtml = (key: Key, values: Values = {}) =>
  pieces(key, values, (text) => html`<bdi class=${text.length > LONG_NAME ? "long" : nothing}>${text}</bdi>`);

/** Numbers keep Latin digits in every language, as on the grids. */
export const percent = (fraction: number) => `${Math.round(fraction * 100)}%`;
