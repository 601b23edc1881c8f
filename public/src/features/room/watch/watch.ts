// What a watcher or a TV sees: both seas, with only what both players know.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { turnBanner } from "../../../board/battlefield.ts";
import { scoreCard, shipsAfloat } from "../../../board/score.ts";
import { seaPanel } from "../../../board/sea-panel.ts";
import { sinkingScene } from "../../../board/sinking-scene.ts";
import { betweenFriends } from "../../../game/seats.ts";
import { other, type View } from "../../../game/view.ts";
import { named, nameOf } from "../../../i18n/names.ts";
import { endingPhrase, resultPhrase } from "../../../i18n/phrases.ts";
import { resumePhrase } from "../../../i18n/problems.ts";
import { t, tHtml } from "../../../i18n/words.ts";
import { SEATS, type Seat } from "../../../protocol.ts";
import { CELEBRATION } from "../../../ui/celebration.ts";
import { button, headline, waitingLine } from "../../../ui/controls.ts";
import { icon } from "../../../ui/icons.ts";
import { codeToType, gameTerms, localOnlyNote, qrCode } from "../../../ui/invitation.ts";
import { timer } from "../../../ui/timer.ts";
import { reactionBubble } from "../reactions/view.ts";
import { medal, reviewButton, storyLine, winsLine } from "../result/parts.ts";
import type { RoomSession } from "../session/session.ts";
import { intentOf } from "../session/stage.ts";

const takeSeat = (session: RoomSession) =>
  session.watchOnly
    ? nothing
    : button(t("watch.play"), () => session.choose("playing"), { variant: "quiet", icon: "anchor" });

/** A button to return to a seat, for a watcher who may have one. */
function backToSeat(session: RoomSession, view: View) {
  if (session.otherSeats.length) return takeSeat(session);
  if (intentOf(session.stage) !== "waiting" || !betweenFriends(view)) return nothing;
  return button(t(view.claim?.yours ? "game.claimSent" : "reclaim.open"), () => session.choose("reclaiming"), {
    variant: "quiet",
  });
}

/** Nobody touches this screen, so a frozen game must not pass for a slow one. */
export function outageOverlay({ outage }: Pick<RoomSession, "outage">) {
  const spent = outage === "spent";
  const notice =
    outage &&
    html`<div><b>${t(spent || outage === "unreadable" ? `notice.${outage}` : "watch.down")}</b>
    ${waitingLine(spent ? t(...resumePhrase()) : t("watch.down.why"))}</div>`;
  return html`<div class="outage-overlay" role="status">${notice ?? nothing}</div>`;
}

export function seatFreeScreen(session: RoomSession, view: View) {
  return html`<main class="card-screen invite big">
    <div class="qr-card">${qrCode(session.invitation)}</div>
    <div class="stack">
      <h1 tabindex="-1">${tHtml("watch.scan", named(view.host))}</h1>
      ${codeToType(session.invitation, html`<small>${t("roomCode")}</small>`)}
      <p class="muted" dir="ltr">${location.host}</p>
      ${gameTerms(view)} ${localOnlyNote()} ${takeSeat(session)}
    </div>
    ${outageOverlay(session)}
  </main>`;
}

function banner({ countdown: { left } }: RoomSession, view: View) {
  if (view.phase === "battle") return turnBanner(view, left);
  if (view.phase !== "over")
    return html`<div class="turn">${left ? timer(left) : icon("anchor")}<h1 class="name" tabindex="-1">${t("watch.placing")}</h1></div>`;
  return html`<div class="turn mine result">${icon("flag")}${headline(resultPhrase(view))}</div>`;
}

/** Covers the screen for a few seconds, and takes no tap. */
function winnerOverlay(view: View) {
  const celebrate = view.ending === "sunk";
  return html`<div class="winner-overlay fresh ${celebrate ? "celebrating" : ""}" aria-hidden="true">
    <div class="outcome">${medal(view)}<b>${tHtml(...resultPhrase(view))}</b>${storyLine(view)}
      <p>${tHtml(...endingPhrase(view))}</p></div>
  </div>${celebrate ? CELEBRATION : nothing}`;
}

/** A player's panel, beside the sea that they fire at. */
function side({ effects: { recent: effects }, reactions: { shown } }: RoomSession, view: View, seat: Seat) {
  const reaction = shown[seat];
  const placing = t(view[seat]?.ready ? "watch.ready" : "watch.notReady");
  return html`<div class="side ${seat === view.winner ? "winner" : ""}">
    ${seaPanel(view, other(seat), { effects })}
    <div class="panel">${scoreCard(view, seat)}
      ${shipsAfloat(view, seat, view.phase === "placing" ? placing : t("score.leftToSink"))}
      ${reaction ? keyed(reaction, reactionBubble(reaction.emoji, nameOf(view[seat]))) : nothing}</div>
  </div>`;
}

export const liveMatch = (session: RoomSession, view: View) =>
  html`${banner(session, view)} ${SEATS.map((seat) => side(session, view, seat))} ${sinkingScene(view, session.effects.recent)}`;

export function watchScreen(session: RoomSession, view: View) {
  const over = view.phase === "over";
  const mayBeInvited = intentOf(session.stage) === "waiting" && betweenFriends(view) && view.turn === 1;
  const status = over
    ? html`<span class="name">${tHtml(...endingPhrase(view))}</span>`
    : html`${icon("eye")}${t(session.watchOnly || view.gathering ? "watch.only" : mayBeInvited ? "reclaim.invited" : "watch.full")}`;
  return html`<main class="watch">
    ${liveMatch(session, view)}
    <div class="foot">
      <p class="status">${status}</p>
      ${winsLine(view)} ${over ? reviewButton(session, view) : nothing} ${backToSeat(session, view)}
    </div>
    ${over && session.effects.justEnded ? winnerOverlay(view) : nothing} ${outageOverlay(session)}
  </main>`;
}
