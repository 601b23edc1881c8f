// The page's strings, in the language that it is showing.
/** @import en from "./en.ts" */
import { html, nothing } from "lit-html";

/** @typedef {keyof typeof en} Key */
/** @typedef {Record<string, string | number>} Values */
/** Text that is worded only when drawn, so that it follows a change of language. @typedef {[Key, Values?]} Phrase */
/** @typedef {Record<Key, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Locale */

let current = { code: "", words: /** @type {Locale} */ ({}), plurals: /** @type {Intl.PluralRules} */ ({}) };

/** @param {string} code @param {Locale} words */
export function useLanguage(code, words) {
  current = { code, words, plurals: new Intl.PluralRules(code) };
}

/** It trails the setting while a language's file is on its way. */
export const languageShown = () => current.code;

/** @param {string} key @returns {key is Key} */
export const isKey = (key) => Object.hasOwn(current.words, key);

/**
 * @template T
 * @param {Key} key @param {Values} values
 * @param {(text: string) => T} isolate keeps a name or a coordinate from reordering the words around it
 */
function pieces(key, values, isolate) {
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

/** Plain text, for attributes and announcements. @param {Key} key @param {Values} [values] */
export const t = (key, values = {}) => pieces(key, values, (text) => `\u2068${text}\u2069`).join("");

/** The styles make a longer name smaller where its line cannot wrap. */
const LONG_NAME = 12;

/** Text for the screen. @param {Key} key @param {Values} [values] */
export const rich = (key, values = {}) =>
  pieces(key, values, (text) => html`<bdi class=${text.length > LONG_NAME ? "long" : nothing}>${text}</bdi>`);

/** Numbers keep Latin digits in every language, as on the grids. @param {number} fraction */
export const percent = (fraction) => `${Math.round(fraction * 100)}%`;
