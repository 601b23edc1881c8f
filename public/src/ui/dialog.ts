import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Key } from "../i18n/words.ts";
import { t } from "../i18n/words.ts";
import { iconButton } from "./controls.ts";

/** `scrolls` is for a body with nothing to focus. */
export type Sheet = { title: Key; body: unknown; scrolls?: boolean };

/**
 * The page's one modal dialog, which is empty while it is closed.
 * @param frame the toast shows here while the dialog covers the page
 */
export function sheet(
  content: Sheet | null,
  { onClose, tools, toast }: { onClose: () => void; tools: unknown; toast: unknown },
) {
  type OnDialog = { target: EventTarget; currentTarget: HTMLElement };
  /** A drag that selects text may end on the backdrop, and is no tap on it. */
  const notePress = ({ target, currentTarget }: OnDialog) =>
    currentTarget.toggleAttribute("data-dragged", target !== currentTarget);
  const closeOnBackdrop = ({ target, currentTarget }: OnDialog) =>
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
