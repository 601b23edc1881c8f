// The menu, and the dialogs that it leads to in a room.
/** @import { View } from "../game/known.js" */
/** @import { Sheet } from "../widgets/sheet.js" */
/** @import { Page, Session } from "./page.js" */
import { html, nothing } from "lit-html";
import { t } from "../text/words.js";
import { button } from "../widgets/controls.js";
import { copyable, localOnlyNote } from "../widgets/invitation.js";

const SWITCHES = /** @type {const} */ (["sound", "reactions", "cover", "aim"]);

/** @param {Page} page @param {(typeof SWITCHES)[number]} name */
function toggle(page, name) {
  const on = page.settings[name];
  return html`<label class="choice"><span><b>${t(`setting.${name}`)}</b><small>${t(`setting.${name}.how`)}</small></span>
    <input type="checkbox" role="switch" .checked=${on} @change=${() => page.saveSettings({ [name]: !on })}></label>`;
}

/** @param {Page} page @param {View} view */
function seatActions(page, { you, phase, guest }) {
  if (!you) return nothing;
  const canVacate = guest && !guest.bot && (phase === "placing" || (phase === "over" && you === "host"));
  return html`${button(t("device.title"), () => page.showDialog("device"), { icon: "phone" })}
    ${canVacate ? button(t(`vacate.${you}`), () => page.showDialog("vacate"), { icon: "leave" }) : nothing}
    ${phase === "battle" ? button(t("resign.title"), () => page.showDialog("resign"), { icon: "flag" }) : nothing}`;
}

/** @param {Page} page @param {View | null} view @returns {Sheet} */
export function menu(page, view) {
  const body = html`<div class="stack">
    ${button(t("rules.title"), () => page.showDialog("rules"), { icon: "book" })} ${view ? seatActions(page, view) : nothing}
    <div>${SWITCHES.map((name) => toggle(page, name))}</div>
  </div>`;
  return { title: "menu.title", body };
}

/** @param {Page} page @param {Session} session @returns {Sheet} */
export function otherDevice(page, { code, token }) {
  const body = html`<div class="stack"><p>${t("device.how")}</p>
    ${copyable(`${location.origin}/r/${code}#seat=${token}`, "device.link", (phrase) => page.toast({ kind: "news", phrase }))}
    <p class="note">${t("device.warning")}</p>${localOnlyNote()}</div>`;
  return { title: "device.title", body };
}

/** @param {Page} page @param {Session} session @param {string} consequence @param {string} label @param {() => unknown} action */
function confirmation(page, session, consequence, label, action) {
  const confirm = () => {
    page.showDialog(null);
    action();
  };
  return html`<div class="stack"><p>${consequence}</p><div class="row">
    <button type="button" class="button" data-focus @click=${() => page.showDialog(null)}>${t("cancel")}</button>
    ${button(label, confirm, { look: "primary", busy: Boolean(session.pending) })}</div></div>`;
}

/** @param {Page} page @param {Session} session @param {View} view @returns {Sheet} */
export function resign(page, session, { round }) {
  const send = () => session.send({ type: "resign", round });
  return { title: "resign.ask", body: confirmation(page, session, t("resign.how"), t("resign.title"), send) };
}

/** @param {Page} page @param {Session} session @param {View} view @returns {Sheet} */
export function vacate(page, session, { round, you }) {
  const title = /** @type {const} */ (`vacate.${you ?? "guest"}`);
  async function send() {
    const reply = await session.send({ type: "vacate", round });
    if (reply?.type === "state" && !reply.view.you) page.go("/");
  }
  return { title, body: confirmation(page, session, t(`${title}.how`), t(title), send) };
}
