// The screens of a room that cannot be shown.
/** @import { Room } from "../room/state.js" */
import { html, nothing } from "lit-html";
import { t } from "../i18n.js";
import { CLOSED } from "../room/link.js";
import { connect } from "../room/session.js";
import { go } from "../router.js";
import { codeForm } from "../ui/code-form.js";
import { button } from "../ui/controls.js";

/** @type {Record<number, "noRoom" | "seatCrowded" | "galleryCrowded" | "unreadable" | "tooFast">} */
const NOTICES = {
  [CLOSED.noRoom]: "noRoom",
  [CLOSED.seatCrowded]: "seatCrowded",
  [CLOSED.galleryCrowded]: "galleryCrowded",
  [CLOSED.unreadable]: "unreadable",
  [CLOSED.tooFast]: "tooFast",
};

/** @param {Room} room */
export function notice(room) {
  const kind = NOTICES[room.closeCode] ?? "connecting";
  const pushedOut = kind === "seatCrowded" || kind === "galleryCrowded";
  return html`<main class="card-screen notice ${kind}"><div class="stack">
    ${pushedOut || kind === "noRoom" ? html`<img class="emblem" src="/img/buoy.svg" alt="">` : html`<div class="radar"></div>`}
    <h1 tabindex="-1">${t(`notice.${kind}`)}</h1>
    <p class="muted">${t(`notice.${kind}.why`)}</p>
    ${pushedOut ? button(t(`notice.${kind}.back`), () => connect(room, room.token), { look: "primary" }) : nothing}
    ${kind === "noRoom" ? html`${codeForm(room.code)}${button(t("home"), () => go("/"), { look: "primary" })}` : nothing}
  </div></main>`;
}
