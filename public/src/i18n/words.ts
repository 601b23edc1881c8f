// Looks up the page's strings in the language on screen. Grids, coordinates, codes and counters stay left-to-right in
// every language, and names go in `<bdi>`.

import { html, nothing } from "lit-html";
import type en from "./en.ts";

export type Key = keyof typeof en;
export type Values = Record<string, string | number>;
/** Text that is worded only when drawn, so that it follows a change of language. */
export type Phrase = [Key, Values?];
export type Locale = Record<Key, string | Partial<Record<Intl.LDMLPluralRule, string>>>;

let current = { code: "", words: {} as Locale, plurals: {} as Intl.PluralRules };

export function useLanguage(code: string, words: Locale) {
  current = { code, words, plurals: new Intl.PluralRules(code) };
}

/** Lags behind the setting while a language's file is loading. */
export const languageShown = () => current.code;

export const isKey = (key: string): key is Key => Object.hasOwn(current.words, key);

/** Splits a string at its placeholders. `isolate` keeps a name or a coordinate from reordering the words around it. */
function pieces<T>(key: Key, values: Values, isolate: (text: string) => T) {
  const entry = current.words[key];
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
