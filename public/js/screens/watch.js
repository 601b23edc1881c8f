// The big screen: both seas, with only what both players know.
/** @import { Seat } from "../wire.js" */
/** @import { View } from "../game/known.js" */
/** @import { Session } from "./page.js" */
import { html, nothing } from "lit-html";
import { betweenPeople } from "../game/seats.js";
import { attackBy, other, SEATS } from "../game/view.js";
import { stanceOf } from "../session/stage.js";
import { nameOf, resultPhrase } from "../text/phrases.js";
import { rich, t } from "../text/words.js";
import { turnBanner } from "../widgets/battlefield.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { houseRule, localOnlyNote, qrCode, roomCode } from "../widgets/invitation.js";
import { scoreCard, seaPanel, shipsAfloat } from "../widgets/score.js";
import { howItEnded, reviewButton, tally } from "./aftermath.js";

/** @param {Session} session */
const takeSeat = (session) =>
  session.watchOnly
    ? nothing
    : button(t("watch.play"), () => session.choose("playing"), { look: "quiet", icon: "anchor" });

/** A way to a seat, for someone who may have one. @param {Session} session @param {View} view */
function backToSeat(session, view) {
  if (session.otherSeats.length) return takeSeat(session);
  if (stanceOf(session.stage) !== "waiting" || !betweenPeople(view)) return nothing;
  return button(t(view.claim?.yours ? "game.claimSent" : "reclaim.open"), () => session.choose("reclaiming"), {
    look: "quiet",
  });
}

/** @param {Session} session @param {View} view */
export function seatFree(session, view) {
  return html`<main class="card-screen invite big">
    <div class="ticket">${qrCode(view.code)}</div>
    <div class="stack">
      <h1 tabindex="-1">${rich("watch.scan", { name: nameOf(view.host) })}</h1>
      <p><small>${t("roomCode")}</small> ${roomCode(view.code)}</p>
      <p class="muted" dir="ltr">${location.host}</p>
      ${houseRule(view.mode)} ${localOnlyNote()} ${takeSeat(session)}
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

/** @param {Session} session @param {View} view */
export function watch(session, view) {
  const over = view.phase === "over";
  return html`<main class="watch">
    ${headline(view)} ${SEATS.map((seat) => side(view, seat))}
    <div class="foot">
      <p class="status">${over ? howItEnded(view) : html`${icon("eye")}${t(session.watchOnly ? "watch.only" : "watch.full")}`}</p>
      ${tally(view)} ${over ? reviewButton(session, view) : nothing} ${backToSeat(session, view)}
    </div>
  </main>`;
}
