/** @import { Refusal, Side } from "./wire.js" */
import { html } from "lit-html";
import { ar } from "./locales/ar.js";
import { en } from "./locales/en.js";
import { state } from "./store.js";

/** @typedef {keyof typeof en} Key */
/** @typedef {Record<string, string | number>} Values */
/** Text that is worded only when drawn, so that it follows a change of language. @typedef {[Key, Values?]} Phrase */
/** @typedef {Record<Key, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Locale */

/** @type {Record<"ar" | "en", { words: Locale, plurals: Intl.PluralRules }>} */
const LANGUAGES = {
  ar: { words: ar, plurals: new Intl.PluralRules("ar") },
  en: { words: en, plurals: new Intl.PluralRules("en") },
};

/**
 * @template T
 * @param {Key} key @param {Values} values
 * @param {(text: string) => T} isolate keeps a name or a coordinate from reordering the words around it
 */
function pieces(key, values, isolate) {
  const { words, plurals } = LANGUAGES[state.settings.language];
  const entry = words[key];
  const text = typeof entry === "string" ? entry : (entry[plurals.select(Number(values.count))] ?? "");
  return text.split(/\{(\w+)\}/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const value = values[piece] ?? "";
    return typeof value === "number" ? String(value) : isolate(value);
  });
}

/** Plain text, for attributes and announcements. @param {Key} key @param {Values} [values] */
export const t = (key, values = {}) => pieces(key, values, (text) => `\u2068${text}\u2069`).join("");

/** Text for the screen. @param {Key} key @param {Values} [values] */
export const rich = (key, values = {}) => pieces(key, values, (text) => html`<bdi>${text}</bdi>`);

/** Numbers keep Latin digits in both languages, as on the grids. @param {number} fraction */
export const percent = (fraction) => `${Math.round(fraction * 100)}%`;

/** @param {Side | null} side */
export const nameOf = (side) => (side?.bot ? t("computer") : (side?.name ?? t("opponent")));

/** A newer server may have reasons that this page lacks. @param {Refusal} refusal @returns {Phrase} */
export function refusalPhrase({ reason, cause }) {
  /** @type {Key} */
  const key = cause ? `name.${cause}` : `refused.${reason}`;
  return [key in en ? key : "refused.bad_message"];
}
