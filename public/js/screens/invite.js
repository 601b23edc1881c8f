// The screen that gets held up to the guest. It never shows a ship.
/** @import { View } from "../wire.js" */
/** @import { Room } from "../room/state.js" */
import { html, nothing } from "lit-html";
import { nameOf, rich, t } from "../i18n.js";
import { keep } from "../room/state.js";
import { button, copyable, houseRule, localOnlyNote, qrCode, roomCode } from "../ui/controls.js";
import { icon } from "../ui/icons.js";

/** @param {Room} room @param {View} view */
export function invite(room, view) {
  const url = `${location.origin}/r/${view.code}`;
  // The link stands alone on its line, where right-to-left text cannot reorder it.
  const text = `${t("invite.message")}\n${url}`;
  const share = () => navigator.share({ text }).catch(() => {});
  const toFleet = () => keep(room, { inviting: false });
  return html`<main class="card-screen invite">
    <div class="ticket">
      <h1 tabindex="-1">${t("invite.title")}</h1>
      ${qrCode(view.code)}
      <p><small>${t("roomCode")}</small> ${roomCode(view.code)}</p>
    </div>
    <div class="stack">
      ${localOnlyNote()}
      <div class="row">
        <a class="button primary" href="https://wa.me/?text=${encodeURIComponent(text)}" target="_blank" rel="noreferrer">
          ${icon("chat")}<span>${t("invite.whatsapp")}</span></a>
        ${"share" in navigator ? button(t("invite.share"), share, { icon: "share" }) : nothing}
      </div>
      ${copyable(url, "invite.link")}
      <p class="status"><span class="spinner"></span>${t("invite.waiting")}</p>
      ${button(t(view.fleet ? "invite.seeFleet" : "invite.place"), toFleet, { icon: view.fleet ? "check" : "anchor" })}
      ${houseRule(view.mode)}
    </div>
  </main>`;
}

/** Stands between the invitation and a board that has ships on it. @param {Room} room @param {View} view */
export function guestArrived(room, view) {
  return html`<main class="card-screen"><div class="stack">
    <img class="emblem" src="/img/icon.svg" alt="">
    <h1 tabindex="-1">${rich("invite.joined", { name: nameOf(view.guest) })}</h1>
    <p class="muted">${t("invite.turnAway")}</p>
    ${button(t(view.phase === "battle" ? "join.join" : "invite.toFleet"), () => keep(room, { inviting: false }), { look: "primary large" })}
  </div></main>`;
}
