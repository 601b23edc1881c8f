// The page's one modal dialog, and which content it holds.
/** @import { Key } from "../i18n.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t } from "../i18n.js";
import { showDialog, state } from "../store.js";
import { languageSwitch } from "../ui/bar.js";
import { iconButton } from "../ui/controls.js";
import { menu, otherDevice, resign, vacate } from "./menu.js";
import { withComputer, withFriend } from "./new-game.js";
import { rules } from "./rules.js";

/** @returns {[Key, unknown] | null} */
function content() {
  const { dialog, room } = state;
  if (dialog === "friend") return ["home.friend", withFriend()];
  if (dialog === "computer") return ["home.computer", withComputer()];
  if (dialog === "menu") return ["menu.title", menu()];
  if (dialog === "rules") return ["rules.title", rules()];
  if (!room?.view?.you) return null;
  if (dialog === "device") return ["device.title", otherDevice(room)];
  if (dialog === "resign") return ["resign.ask", resign(room, room.view)];
  return dialog === "vacate" ? [`vacate.${room.view.you}`, vacate(room, room.view)] : null;
}

/** @param {unknown} toast shown here while the dialog covers the page */
export function sheet(toast) {
  const [title, body] = content() ?? [];
  const close = () => showDialog(null);
  /** @param {MouseEvent} event */
  const closeOnBackdrop = ({ target, currentTarget }) => target === currentTarget && close();
  const inside =
    title &&
    html`<div class="sheet">
      <div class="head"><h2 id="sheet-title" tabindex="-1">${t(title)}</h2>${languageSwitch()}${iconButton("close", "close", close)}</div>
      <div class="body" tabindex=${state.dialog === "rules" ? 0 : nothing}>${body}</div>
      <div class="announcer unseen" aria-live="polite"></div>
    </div>${toast}`;
  return html`<dialog aria-labelledby=${title ? "sheet-title" : nothing} @cancel=${close} @mousedown=${closeOnBackdrop}>${keyed(title, inside)}</dialog>`;
}
