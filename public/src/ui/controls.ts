// Buttons, and the small things that are read beside them.
/** @import { Language } from "../i18n/languages.ts" */
/** @import { Key, Phrase } from "../i18n/words.ts" */
/** @import { IconName } from "./icons.ts" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { LANGUAGES } from "../i18n/languages.ts";
import { languageShown, rich, t } from "../i18n/words.ts";
import { icon } from "./icons.ts";

/**
 * A button that cannot be used stays focusable, so that keyboard focus is never dropped.
 * @param {unknown} label @param {(event: MouseEvent) => unknown} action
 * @param {{ look?: string, icon?: IconName, off?: boolean, busy?: boolean }} [options]
 */
export function button(label, action, { look = "", icon: name, off, busy } = {}) {
  return html`<button type="button" class="button ${look} ${busy ? "busy" : ""}" aria-disabled=${off || busy ? "true" : nothing}
    @click=${(/** @type {MouseEvent} */ event) => off || busy || action(event)}>${name ? icon(name) : nothing}<span>${label}</span></button>`;
}

/** @param {IconName} name @param {Key} label @param {() => unknown} action */
export function iconButton(name, label, action) {
  return html`<button type="button" class="tool" aria-label=${t(label)} title=${t(label)} @click=${action}>${icon(name)}</button>`;
}

/** The browser's own list, unseen over an icon. @param {(language: Language) => void} choose */
export function languagePicker(choose) {
  const options = () =>
    Object.entries(LANGUAGES).map(
      ([code, { name }]) =>
        html`<option value=${code} lang=${code} .selected=${code === languageShown()}>${name}</option>`,
    );
  /** The list goes on naming the language on screen, until the chosen one has come. @param {{ target: HTMLSelectElement }} event */
  function onChange({ target }) {
    const chosen = /** @type {Language} */ (target.value);
    target.value = languageShown();
    choose(chosen);
  }
  return html`<span class="tool language">${icon("globe")}<select aria-label=${t("language")} title=${t("language")} translate="no"
    @change=${onChange}>${guard([languageShown()], options)}</select></span>`;
}

/** Follows a link of our own with no page load. @param {() => void} go */
export const followLink = (go) => (/** @type {MouseEvent} */ event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go();
};

/** @param {number} part @param {number} whole */
export const fraction = (part, whole) =>
  html`<span class="fraction" dir="ltr" translate="no"><b>${part}</b>/${whole}</span>`;

/** A heading that holds a name. The styles shrink it by its length, and then let it wrap. @param {Phrase} phrase */
export const headline = (phrase) =>
  html`<h1 class="headline" tabindex="-1" .style=${`--letters:${t(...phrase).length}`}>${rich(...phrase)}</h1>`;

/** Says what is being waited for. @param {unknown} words */
export const waitingLine = (words, look = "") =>
  html`<p class="status ${look}"><span class="spinner"></span>${words}</p>`;

/** One unbroken run of digits: with a space in it, its halves would swap in Arabic. @param {string} code */
export function roomCode(code) {
  const half = Math.floor(code.length / 2);
  return html`<span class="code" dir="ltr" translate="no"><span>${code.slice(0, half)}</span>${code.slice(half)}</span>`;
}
