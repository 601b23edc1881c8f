// Looks up the page's strings in the language on screen. Grids, coordinates, codes and counters stay left-to-right in
// every language, and names go in `<bdi>`.
//
// A first visit fetches one language's file from this folder, and the first feature its file from game/. The strings in
// the other subfolders are few, and come in every language with the feature that needs them.

import { html, nothing } from "lit-html";
import type { Gender } from "../protocol.ts";
import type about from "./about/en.ts";
import type challenge from "./challenge/en.ts";
import type daily from "./daily/en.ts";
import type demo from "./demo/en.ts";
import type en from "./en.ts";
import type game from "./game/en.ts";
import type move from "./move/en.ts";
import type notices from "./notices/en.ts";
import type party from "./party/en.ts";
import type puzzle from "./puzzle/en.ts";
import type raid from "./raid/en.ts";
import type review from "./review/en.ts";
import type rivals from "./rivals/en.ts";
import type rules from "./rules/en.ts";
import { NAME } from "./site.ts";
import type voyage from "./voyage/en.ts";

type WithFeatures = typeof game &
  typeof about &
  typeof party &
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
/** `count` picks a plural form, and `gender` that of the player who is spoken of. */
export type Values = Record<string, string | number | undefined>;
/** Text that is worded only when drawn, so that it follows a change of language. */
export type Phrase = [Key, Values?];
/** `youMale` and `youFemale` agree with the reader. */
type Entry = string | Partial<Record<Intl.LDMLPluralRule | Gender | "youMale" | "youFemale", string>>;
/** One language's version of an English file. */
export type Translation<English> = Record<keyof English, Entry>;
export type Locale = Partial<Record<Key, Entry>>;

/** The strings that have loaded, by language. */
export const loadedWords: Record<string, Locale> = {};
let current = { code: "", plurals: {} as Intl.PluralRules };
let reader: Reader = { gender: null, arabicColumns: false };

/** The settings that change the wording in any language. */
type Reader = { gender: Gender | null; arabicColumns: boolean };

export function useReader(settings: Reader) {
  reader = settings;
}

/** `{title}` in any string is the game's name. */
export function addWords(byLanguage: Record<string, Locale>) {
  for (const [code, words] of Object.entries(byLanguage)) {
    const named = JSON.stringify(words).replaceAll("{title}", () => NAME[code] ?? "");
    loadedWords[code] = { ...loadedWords[code], ...JSON.parse(named) };
  }
}

export function useLanguage(code: string, words: Locale) {
  addWords({ [code]: words });
  current = { code, plurals: new Intl.PluralRules(code) };
}

/** Lags behind the setting while a language's file is loading. */
export const languageShown = () => current.code;

/** Changes whenever a board's labels would, so that they can be cached by it. */
export const boardWording = () => `${current.code} ${reader.arabicColumns}`;

const ARABIC_COLUMNS = ["أ", "ب", "ج", "د", "هـ", "و", "ز", "ح", "ط", "ي"];

/** A column's letter, as the player reads it. The wire and the page's hooks always have A to J. */
export const columnText = (letter: string) =>
  (reader.arabicColumns && ARABIC_COLUMNS[letter.charCodeAt(0) - 65]) || letter;

/** The same, for each cell that a text names. */
export const cellText = (cells: string) => cells.replace(/\b[A-J](?=\d)/g, columnText);

export const isKey = (key: string): key is Key => Object.hasOwn(loadedWords[current.code] ?? {}, key);

function formOf(entry: Entry, { count, gender }: Values) {
  if (typeof entry === "string") return entry;
  const forReader = reader.gender && entry[reader.gender === "male" ? "youMale" : "youFemale"];
  return forReader ?? entry[(gender as Gender) ?? current.plurals.select(Number(count))] ?? entry.other ?? "";
}

/** Splits a string at its placeholders. `isolate` keeps a name or a coordinate from reordering the words around it. */
function pieces<T>(key: Key, values: Values, isolate: (text: string) => T) {
  const text = formOf(loadedWords[current.code]?.[key] ?? key, values);
  if (!text.includes("{")) return [text];
  return text.split(/\{(\w+)\}/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const value = values[piece] ?? "";
    if (typeof value === "number") return String(value);
    // Only these placeholders hold coordinates. A player may be called "B2".
    return isolate(piece.startsWith("cell") ? cellText(value) : value);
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
