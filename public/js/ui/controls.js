// Buttons, fields and links that several screens share.
/** @import { Key } from "../i18n.js" */
/** @import { IconName } from "./icons.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { copyField } from "../browser/clipboard.js";
import { rich, t } from "../i18n.js";
import { state, update } from "../store.js";
import { toast } from "./announce.js";
import { icon } from "./icons.js";

/**
 * A button that cannot be used stays focusable, so that keyboard focus is never dropped.
 * @param {unknown} label @param {() => unknown} action
 * @param {{ look?: string, icon?: IconName, off?: boolean, busy?: boolean }} [options]
 */
export function button(label, action, { look = "", icon: name, off, busy } = {}) {
  return html`<button type="button" class="button ${look} ${busy ? "busy" : ""}" aria-disabled=${off || busy ? "true" : nothing}
    @click=${() => off || busy || action()}>${name ? icon(name) : nothing}<span>${label}</span></button>`;
}

/** @param {IconName} name @param {Key} label @param {() => unknown} action */
export function iconButton(name, label, action) {
  return html`<button type="button" class="tool" aria-label=${t(label)} title=${t(label)} @click=${action}>${icon(name)}</button>`;
}

/** @param {() => unknown} action */
export const onSubmit = (action) => (/** @type {Event} */ event) => {
  event.preventDefault();
  action();
};

/** @param {boolean} [shown] */
export function problem(shown = true) {
  return shown && state.problem ? html`<p class="problem" id="problem">${rich(...state.problem)}</p>` : nothing;
}

/** A complaint is about what was typed, so it goes at the next edit. */
export const dropProblem = () => update(state, { problem: null });

export function nameField() {
  const wrong = state.problem?.[0].startsWith("name.");
  /** @param {{ target: HTMLInputElement }} event */
  function note({ target }) {
    state.settings.name = target.value;
    if (wrong) dropProblem();
  }
  return html`<label class="field">${t("yourName")}
    <input name="name" type="text" dir="auto" autocomplete="nickname" enterkeyhint="go" spellcheck="false" data-focus
      aria-invalid=${wrong ? "true" : nothing} aria-describedby=${wrong ? "problem" : nothing}
      .value=${live(state.settings.name)} @input=${note}></label>`;
}

/** A link in a field of its own, with a button that copies it. @param {string} address @param {Key} label */
export function copyable(address, label) {
  /** @param {{ currentTarget: HTMLElement }} event */
  async function copy({ currentTarget }) {
    const field = /** @type {HTMLInputElement} */ (currentTarget.previousElementSibling);
    toast([(await copyField(field)) ? "copied" : "copyByHand"]);
  }
  return html`<div class="joined">
    <input class="address" type="text" dir="ltr" readonly aria-label=${t(label)} .value=${address}>
    <button type="button" class="button" @click=${copy}>${icon("copy")}<span>${t("copy")}</span></button>
  </div>`;
}

/** One unbroken run of digits: with a space in it, its halves would swap in Arabic. @param {string} code */
export function roomCode(code) {
  const half = Math.floor(code.length / 2);
  return html`<span class="code" dir="ltr" translate="no"><span>${code.slice(0, half)}</span>${code.slice(half)}</span>`;
}

/** @param {string} code */
export const qrCode = (code) =>
  html`<img class="qr" src="/api/rooms/${code}/qr.svg" alt=${t("invite.qr")} width="232" height="232">`;

/** @param {number} part @param {number} whole */
export const fraction = (part, whole) => html`<span class="fraction" dir="ltr"><b>${part}</b>/${whole}</span>`;

/** @param {import("../wire.js").Mode} mode */
export function houseRule(mode) {
  return mode === "classic" ? nothing : html`<p class="note"><b>${t(`mode.${mode}`)}:</b> ${t(`mode.${mode}.how`)}</p>`;
}

/** Says so if the page's own address would mean nothing on another device. */
export function localOnlyNote() {
  const local = /^(.+\.)?localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1\]$/.test(location.hostname);
  return local ? html`<p class="note">${rich("invite.localOnly", { command: "npm start -- --lan" })}</p>` : nothing;
}
