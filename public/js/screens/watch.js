// The big screen: both seas, with only what both players know.
/** @import { Seat, View } from "../wire.js" */
/** @import { Room } from "../room/state.js" */
import { html, nothing } from "lit-html";
import { attackBy, other, SEATS } from "../game/view.js";
import { rich, t } from "../i18n.js";
import { otherSeats } from "../room/seats.js";
import { keep } from "../room/state.js";
import { howItEnded, reviewButton, tally } from "../ui/aftermath.js";
import { turnBanner } from "../ui/battlefield.js";
import { button, houseRule, localOnlyNote, qrCode, roomCode } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { scoreCard, seaPanel, shipsAfloat } from "../ui/score.js";
import { resultPhrase } from "../ui/wording.js";

/** @param {Room} room */
const takeSeat = (room) =>
  button(t("watch.play"), () => keep(room, { watching: false }), { look: "quiet", icon: "anchor" });

/** @param {Room} room @param {View} view */
export function seatFree(room, view) {
  return html`<main class="card-screen invite big">
    <div class="ticket">${qrCode(view.code)}</div>
    <div class="stack">
      <h1 tabindex="-1">${rich("watch.scan", { name: view.host.name })}</h1>
      <p><small>${t("roomCode")}</small> ${roomCode(view.code)}</p>
      <p class="muted" dir="ltr">${location.host}</p>
      ${houseRule(view.mode)} ${localOnlyNote()} ${takeSeat(room)}
    </div>
  </main>`;
}

/** @param {View} view */
function headline(view) {
  if (view.phase === "battle") return turnBanner(view);
  const over = view.phase === "over";
  return html`<div class="turn ${over ? "mine" : ""}">${icon(over ? "flag" : "anchor")}
    <h1 class="name" tabindex="-1">${over ? rich(...resultPhrase(view)) : t("watch.placing")}</h1></div>`;
}

/** A player, beside the sea that they fire at. @param {View} view @param {Seat} seat */
function side(view, seat) {
  const placing = t(view[seat]?.ready ? "watch.ready" : "watch.notReady");
  return html`<div class="side">
    ${seaPanel(view, other(seat))}
    <div class="panel">${scoreCard(view, seat)}
      ${shipsAfloat(attackBy(view, seat), view.phase === "placing" ? placing : t("score.enemyAfloat"))}</div>
  </div>`;
}

/** @param {Room} room @param {View} view */
export function watch(room, view) {
  const over = view.phase === "over";
  return html`<main class="watch">
    ${headline(view)} ${SEATS.map((seat) => side(view, seat))}
    <div class="foot">
      <p class="status">${over ? howItEnded(view) : html`${icon("eye")}${t("watch.full")}`}</p>
      ${tally(view)} ${over ? reviewButton(room, view) : nothing} ${otherSeats(room).length ? takeSeat(room) : nothing}
    </div>
  </main>`;
}
