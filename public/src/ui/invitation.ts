// The ways to pass a room on, and what to know before entering it.
/** @import { View } from "../game/decode.ts" */
/** @import { Invitation } from "../net/invitation.ts" */
/** @import { Key, Phrase } from "../i18n/words.ts" */
import { html, nothing } from "lit-html";
import { copyText } from "../browser/clipboard.ts";
import { passFragment } from "../game/code.ts";
import { needsReminder } from "../game/seats.ts";
import { rich, t } from "../i18n/words.ts";
import { button, roomCode } from "./controls.ts";
import { icon } from "./icons.ts";

/** @param {Pick<Invitation, "code" | "pass">} invitation @param {"r" | "tv"} [kind] */
export const roomLink = ({ code, pass }, kind = "r") => `${location.origin}/${kind}/${code}${passFragment(pass)}`;

/** The link stands alone on its line, where right-to-left text cannot reorder it. @param {string} words @param {string} link */
export const withLink = (words, link) => `${words}\n${link}`;

/** @param {Key} label @param {string} text */
export const whatsAppButton = (label, text, look = "") =>
  html`<a class="button ${look}" href="https://wa.me/?text=${encodeURIComponent(text)}" target="_blank" rel="noreferrer">${icon("chat")}<span>${t(label)}</span></a>`;

/** Null where the browser has no share sheet. @param {Key} label @param {string} text */
export const shareButton = (label, text, look = "") =>
  "share" in navigator
    ? button(t(label), () => navigator.share({ text }).catch(() => {}), { look, icon: "share" })
    : null;

/** One tap to the share sheet or, where there is none, to WhatsApp. @param {Key} label @param {string} words @param {string} link */
export function sendButton(label, words, link, look = "") {
  const text = withLink(words, link);
  return shareButton(label, text, look) ?? whatsAppButton(label, text, look);
}

/** Shows only while the game waits for a friend who is offline. @param {Invitation} invitation @param {View} view @param {Key} label */
export function reminder(invitation, view, label) {
  if (!needsReminder(view)) return nothing;
  return sendButton(label, t(view.phase === "over" ? "remind.rematch" : "remind.message"), roomLink(invitation));
}

/** @param {string} ticket */
export const ticketNumber = (ticket) => html`<p class="ticket-number" dir="ltr" translate="no">${ticket}</p>`;

/**
 * A link in a field of its own, with a button that copies it.
 * @param {string} address @param {Key} label @param {(outcome: Phrase) => void} onCopy
 */
export function copyable(address, label, onCopy) {
  /** @param {{ currentTarget: HTMLElement }} event */
  async function copy({ currentTarget }) {
    const field = /** @type {HTMLInputElement} */ (currentTarget.previousElementSibling);
    onCopy([(await copyText(address, field)) ? "copied" : "copyByHand"]);
  }
  return html`<div class="joined">
    <input class="address" type="text" dir="ltr" readonly aria-label=${t(label)} .value=${address}>
    <button type="button" class="button" @click=${copy}>${icon("copy")}<span>${t("copy")}</span></button>
  </div>`;
}

/** Its place is kept while it is on its way. @param {Invitation} invitation */
export const qrCode = ({ qr }) =>
  qr
    ? html`<img class="qr" src=${qr} alt=${t("invite.qr")} width="232" height="232">`
    : html`<div class="qr pending"></div>`;

/** A watcher cannot open the code again, so its screen leaves out one that has closed. @param {Invitation} invitation @param {unknown} label */
export const codeToType = ({ code, codeWorks }, label) =>
  codeWorks ? html`<p>${label} ${roomCode(code)}</p>` : nothing;

/** @param {Invitation} invitation */
export const codeNote = ({ pass, codeWorks }) =>
  pass && codeWorks ? html`<small class="muted">${t("invite.codeWorks")}</small>` : nothing;

/** How a room differs from the classic game. @param {Pick<View, "mode" | "clock">} view */
export function terms({ mode, clock }) {
  /** @param {string} name @param {string} how */
  const line = (name, how) => html`<p><b>${name}:</b> ${how}</p>`;
  if (mode === "classic" && !clock) return nothing;
  return html`<div class="note">${mode === "classic" ? nothing : line(t(`mode.${mode}`), t(`mode.${mode}.how`))}
    ${clock ? line(t("clock.title"), t("clock.how", { time: t("seconds", { count: clock }) })) : nothing}</div>`;
}

/** Says so if the page's own address would mean nothing on another device. */
export function localOnlyNote() {
  const local = /^(.+\.)?localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1\]$/.test(location.hostname);
  return local ? html`<p class="note">${rich("invite.localOnly", { command: "npm start -- --lan" })}</p>` : nothing;
}
