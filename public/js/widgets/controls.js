// Buttons, and a counter.
/** @import { Language } from "../browser/settings.js" */
/** @import { Key } from "../text/words.js" */
/** @import { IconName } from "./icons.js" */
import { html, nothing } from "lit-html";
import { t } from "../text/words.js";
import { icon } from "./icons.js";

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

/** @param {Language} current @param {(language: Language) => void} choose */
export function languageSwitch(current, choose) {
  const other = current === "ar" ? "en" : "ar";
  return html`<button type="button" class="tool language" lang=${other} @click=${() => choose(other)}>${t("otherLanguage")}</button>`;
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
