/** @import { Key } from "../i18n/words.ts" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t } from "../i18n/words.ts";
import { iconButton } from "./controls.ts";

/** @typedef {{ title: Key, body: unknown, scrolls?: boolean }} Sheet `scrolls` is for a body with nothing to focus */

/**
 * The page's one modal dialog, which is empty while it is closed.
 * @param {Sheet | null} content
 * @param {{ onClose: () => void, tools: unknown, toast: unknown }} frame the toast shows here while the dialog covers the page
 */
export function sheet(content, { onClose, tools, toast }) {
  /** @typedef {{ target: EventTarget, currentTarget: HTMLElement }} OnDialog */
  /** A drag that selects text may end on the backdrop, and is no tap on it. @param {OnDialog} event */
  const notePress = ({ target, currentTarget }) =>
    currentTarget.toggleAttribute("data-dragged", target !== currentTarget);
  /** @param {OnDialog} event */
  const closeOnBackdrop = ({ target, currentTarget }) =>
    target === currentTarget && !currentTarget.hasAttribute("data-dragged") && onClose();
  const inside =
    content &&
    html`<div class="sheet">
      <div class="head"><h2 id="sheet-title" tabindex="-1">${t(content.title)}</h2>${tools}${iconButton("close", "close", onClose)}</div>
      <div class="body" tabindex=${content.scrolls ? 0 : nothing}>${content.body}</div>
      <div class="announcer unseen" aria-live="polite"></div>
    </div>${toast}`;
  return html`<dialog aria-labelledby=${content ? "sheet-title" : nothing} @cancel=${onClose} @pointerdown=${notePress} @click=${closeOnBackdrop}>${keyed(content?.title, inside)}</dialog>`;
}
