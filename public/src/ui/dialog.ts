import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { type Key, t } from "../i18n/words.ts";
import type { Page } from "../ports/page.ts";
import { button, iconButton } from "./controls.ts";

/** `scrolls` makes a body that has no controls focusable, so that the keyboard can scroll it. */
export type Dialog = { title: Key; body: unknown; scrolls?: boolean };

type DialogFrame = { onClose: () => void; tools: unknown; toast: unknown };

/** The page's one modal dialog, which is empty while closed. It holds the toast, since it covers the page. */
export function dialogElement(content: Dialog | null, { onClose, tools, toast }: DialogFrame) {
  type OnDialog = { target: EventTarget; currentTarget: HTMLElement };
  /** A drag that selects text may end on the backdrop, and is no tap on it. */
  const onPress = ({ target, currentTarget }: OnDialog) =>
    currentTarget.toggleAttribute("data-dragged", target !== currentTarget);
  const closeOnBackdrop = ({ target, currentTarget }: OnDialog) =>
    target === currentTarget && !currentTarget.hasAttribute("data-dragged") && onClose();
  const inside =
    content &&
    html`<div class="dialog-panel">
      <div class="head"><h2 id="dialog-title" tabindex="-1">${t(content.title)}</h2>${tools}${iconButton("close", "close", onClose)}</div>
      <div class="body" tabindex=${content.scrolls ? 0 : nothing}>${content.body}</div>
      <div class="announcer visually-hidden" aria-live="polite"></div>
    </div>${toast}`;
  return html`<dialog aria-labelledby=${content ? "dialog-title" : nothing} @cancel=${onClose} @pointerdown=${onPress} @click=${closeOnBackdrop}>${keyed(content?.title, inside)}</dialog>`;
}

export const stackedDialog = (title: Key, content: unknown): Dialog => ({
  title,
  body: html`<div class="stack">${content}</div>`,
});

export const closeButton = (page: Page, label: Key) => button(t(label), () => page.showDialog(null), { focus: true });

/** Cancel and confirm buttons. The dialog stays until a view makes it stale, so a lost command never seems to work. */
export function confirmRow(page: Page, session: { pending: unknown }, label: Key, action: () => unknown) {
  const busy = Boolean(session.pending);
  // What has been sent cannot be called back.
  return html`<div class="row">${closeButton(page, busy ? "close" : "cancel")} ${button(t(label), action, { variant: "primary", busy })}</div>`;
}
