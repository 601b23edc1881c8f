// The parts of an invitation: its link, code, QR code and share buttons, and the game's terms.

import { html, nothing } from "lit-html";
import { copyText } from "../browser/clipboard.ts";
import { roomAddress } from "../game/address.ts";
import { passFragment } from "../game/code.ts";
import { seaName } from "../game/sea.ts";
import { needsReminder } from "../game/seats.ts";
import { opponentOf, type View } from "../game/view.ts";
import { named } from "../i18n/names.ts";
import { seaText } from "../i18n/sea-phrases.ts";
import { newsFor } from "../i18n/turn-phrases.ts";
import { type Key, type Phrase, t, tHtml } from "../i18n/words.ts";
import type { Invitation } from "../net/invitation.ts";
import { button, roomCode } from "./controls.ts";
import { icon } from "./icons.ts";

export const roomLink = ({ code, pass }: Pick<Invitation, "code" | "pass">, address = roomAddress) =>
  location.origin + address(code) + passFragment(pass);

/** The link stands alone on its line, where right-to-left text cannot reorder it. */
export const withLink = (words: string, link: string) => `${words}\n${link}`;

export const whatsAppButton = (label: string, text: string, variant = "") =>
  html`<a class="button ${variant}" href="https://wa.me/?text=${encodeURIComponent(text)}" target="_blank" rel="noreferrer">${icon("chat")}<span>${label}</span></a>`;

/** Null where the browser has no share sheet. */
export const shareButton = (label: string, text: string, variant = "") =>
  "share" in navigator
    ? button(label, () => navigator.share({ text }).catch(() => {}), { variant, icon: "share" })
    : null;

/** One tap to the share sheet or, where there is none, to WhatsApp. */
export function sendButton(label: string, words: string, link: string, variant = "") {
  const text = withLink(words, link);
  return shareButton(label, text, variant) ?? whatsAppButton(label, text, variant);
}

/** Shows only while the game waits for a friend who is offline. */
export function reminder(invitation: Invitation, view: View, label: Key, variant = "") {
  if (!needsReminder(view)) return nothing;
  return sendButton(t(label, named(opponentOf(view))), newsFor(view), roomLink(invitation), variant);
}

export const ticketNumber = (ticket: string) => html`<p class="ticket-number" dir="ltr" translate="no">${ticket}</p>`;

export function copyable(address: string, label: Key, onCopy: (outcome: Phrase) => void) {
  async function copy({ currentTarget }: { currentTarget: HTMLElement }) {
    const field = currentTarget.previousElementSibling as HTMLInputElement;
    onCopy([(await copyText(address, field)) ? "copied" : "copyByHand"]);
  }
  return html`<div class="joined">
    <input class="address" type="text" dir="ltr" readonly aria-label=${t(label)} .value=${address}>
    <button type="button" class="button" @click=${copy}>${icon("copy")}<span>${t("copy")}</span></button>
  </div>`;
}

/** A placeholder keeps its space while it loads. */
export const qrCode = ({ qr }: Invitation) =>
  qr
    ? html`<img class="qr" src=${qr} alt=${t("invite.qr")} width="232" height="232">`
    : html`<div class="qr pending"></div>`;

/** A watcher cannot open the code again, so its screen leaves out one that has closed. */
export const codeToType = ({ code, codeWorks }: Invitation, label: unknown) =>
  codeWorks ? html`<p>${label} ${roomCode(code)}</p>` : nothing;

export const codeNote = ({ pass, codeWorks }: Invitation) =>
  pass && codeWorks ? html`<small class="muted">${t("invite.codeWorks")}</small>` : nothing;

/** How a room or a party differs from the classic game. */
export function gameTerms({ sea, arsenal, mode, clock }: Pick<View, "sea" | "mode" | "clock"> & { arsenal?: boolean }) {
  const line = (term: string, how: string) => html`<p><b>${term}:</b> ${how}</p>`;
  const name = seaName(sea);
  const lines = [
    name !== "classic" && line(t(`sea.${name ?? "title"}`), seaText(sea)),
    arsenal && line(t("arsenal.title"), t("arsenal.weapons")),
    mode !== "classic" && line(t(`mode.${mode}`), t(`mode.${mode}.how`)),
    clock && line(t("clock.title"), t("clock.how", { time: t("seconds", { count: clock }) })),
  ].filter(Boolean);
  return lines.length ? html`<div class="note">${lines}</div>` : nothing;
}

/** Warns if the page's address is a loopback one, which another device cannot open. */
export function localOnlyNote() {
  const local = /^(.+\.)?localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1\]$/.test(location.hostname);
  return local ? html`<p class="note">${tHtml("invite.localOnly", { command: "npm start -- --lan" })}</p>` : nothing;
}
