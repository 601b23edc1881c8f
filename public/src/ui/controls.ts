// Buttons, and the small labels that go beside them. The Content-Security-Policy forbids inline styles, so templates
// everywhere set the `.style` property.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { LANGUAGES, type Language } from "../i18n/languages.ts";
import { type Key, languageShown, type Phrase, t, tHtml } from "../i18n/words.ts";
import { type IconName, icon } from "./icons.ts";

/** `focus` gives it the focus when its dialog opens, or when it appears on a screen where no control has that. */
type ButtonOptions = { variant?: string; icon?: IconName; disabled?: boolean; busy?: boolean; focus?: boolean };

/** A disabled button stays focusable, so that the keyboard focus is never dropped. */
export function button(
  label: unknown,
  action: (event: MouseEvent) => unknown,
  { variant = "", icon: name, disabled, busy, focus }: ButtonOptions = {},
) {
  return html`<button type="button" class="button ${variant} ${busy ? "busy" : ""}" aria-disabled=${disabled || busy ? "true" : nothing}
    ?data-focus=${focus} @click=${(event: MouseEvent) => disabled || busy || action(event)}>${name ? icon(name) : nothing}<span>${label}</span></button>`;
}

export function iconButton(name: IconName, label: Key, action: () => unknown) {
  return html`<button type="button" class="tool" aria-label=${t(label)} title=${t(label)} @click=${action}>${icon(name)}</button>`;
}

/** A native `select`, invisible over an icon. */
export function languagePicker(choose: (language: Language) => void) {
  const options = () =>
    Object.entries(LANGUAGES).map(
      ([code, { name }]) =>
        html`<option value=${code} lang=${code} .selected=${code === languageShown()}>${name}</option>`,
    );
  /** The list keeps showing the current language until the chosen one has loaded. */
  function onChange({ target }: { target: HTMLSelectElement }) {
    const chosen = target.value as Language;
    target.value = languageShown();
    choose(chosen);
  }
  return html`<span class="tool language">${icon("globe")}<select aria-label=${t("language")} title=${t("language")} translate="no"
    @change=${onChange}>${guard([languageShown()], options)}</select></span>`;
}

/** A click handler that follows an internal link without a page load. */
export const followLink = (go: () => void) => (event: MouseEvent) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go();
};

export const fraction = (part: number, whole: number) =>
  html`<span class="fraction" dir="ltr" translate="no"><b>${part}</b>/${whole}</span>`;

/** The player's hits and the opponent's. Their own come first in the direction of reading. */
export const hitScore = ([mine, theirs]: [number, number]) =>
  html`<span class="pair" role="img" aria-label=${t("score.spoken", { mine, theirs })}><span>${mine}</span>–<span>${theirs}</span></span>`;

/** A heading that holds a name. The styles shrink it by its length, and then let it wrap. */
export const headline = (phrase: Phrase) =>
  html`<h1 class="headline" tabindex="-1" .style=${`--letters:${t(...phrase).length}`}>${tHtml(...phrase)}</h1>`;

export const waitingLine = (words: unknown, className = "") =>
  html`<p class="status ${className}"><span class="spinner"></span>${words}</p>`;

/** One unbroken run of digits: with a space in it, its halves would swap in Arabic. */
export function roomCode(code: string) {
  const half = Math.floor(code.length / 2);
  return html`<span class="code" dir="ltr" translate="no"><span>${code.slice(0, half)}</span>${code.slice(half)}</span>`;
}

export const alertButton = (className: string, label: Key, action: () => unknown) =>
  html`<button type="button" class="bar-alert ${className}" @click=${action}><span>${t(label)}</span></button>`;
