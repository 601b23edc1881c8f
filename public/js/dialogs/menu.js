// The menu, and the dialogs that it leads to in a room.
/** @import { View } from "../wire.js" */
/** @import { Room } from "../room/state.js" */
import { html, nothing } from "lit-html";
import { unlockSound } from "../browser/sound.js";
import { t } from "../i18n.js";
import { send } from "../room/commands.js";
import { go } from "../router.js";
import { saveSettings, showDialog, state } from "../store.js";
import { button, copyable, localOnlyNote } from "../ui/controls.js";

const SWITCHES = /** @type {const} */ (["sound", "reactions", "cover", "aim"]);

/** @param {(typeof SWITCHES)[number]} name */
function toggle(name) {
  const flip = () => {
    saveSettings({ [name]: !state.settings[name] });
    unlockSound();
  };
  return html`<label class="choice"><span><b>${t(`setting.${name}`)}</b><small>${t(`setting.${name}.how`)}</small></span>
    <input type="checkbox" role="switch" .checked=${state.settings[name]} @change=${flip}></label>`;
}

/** @param {View} view */
function seatActions({ you, phase, guest }) {
  if (!you) return nothing;
  const canVacate = guest && !guest.bot && (phase === "placing" || (phase === "over" && you === "host"));
  return html`${button(t("device.title"), () => showDialog("device"), { icon: "phone" })}
    ${canVacate ? button(t(`vacate.${you}`), () => showDialog("vacate"), { icon: "leave" }) : nothing}
    ${phase === "battle" ? button(t("resign.title"), () => showDialog("resign"), { icon: "flag" }) : nothing}`;
}

export function menu() {
  const view = state.room?.view;
  return html`<div class="stack">
    ${button(t("rules.title"), () => showDialog("rules"), { icon: "book" })} ${view ? seatActions(view) : nothing}
    <div>${SWITCHES.map(toggle)}</div>
  </div>`;
}

/** @param {Room} room */
export function otherDevice({ code, token }) {
  return html`<div class="stack"><p>${t("device.how")}</p>
    ${copyable(`${location.origin}/r/${code}#seat=${token}`, "device.link")}
    <p class="note">${t("device.warning")}</p>${localOnlyNote()}</div>`;
}

/** @param {string} consequence @param {string} label @param {() => unknown} action */
function confirmation(consequence, label, action) {
  const confirm = () => {
    showDialog(null);
    action();
  };
  return html`<div class="stack"><p>${consequence}</p><div class="row">
    <button type="button" class="button" data-focus @click=${() => showDialog(null)}>${t("cancel")}</button>
    ${button(label, confirm, { look: "primary", busy: Boolean(state.room?.pending) })}</div></div>`;
}

/** @param {Room} room @param {View} view */
export function resign(room, { round }) {
  return confirmation(t("resign.how"), t("resign.title"), () => send(room, { type: "resign", round }));
}

/** @param {Room} room @param {View} view */
export function vacate(room, { round, you }) {
  const seat = you ?? "guest";
  return confirmation(t(`vacate.${seat}.how`), t(`vacate.${seat}`), async () => {
    const reply = await send(room, { type: "vacate", round });
    if (reply?.type === "state" && !reply.you) go("/");
  });
}
