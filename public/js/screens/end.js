/** @import { Seat, View } from "../wire.js" */
/** @import { Room } from "../room/state.js" */
import { html, nothing } from "lit-html";
import { attackBy, nearSeat, other } from "../game/view.js";
import { nameOf, rich, t } from "../i18n.js";
import { send } from "../room/commands.js";
import { openReview } from "../room/review.js";
import { button } from "../ui/controls.js";
import { rematch } from "../ui/rematch.js";
import { playerName, seaPanel } from "../ui/score.js";
import { resultPhrase } from "../ui/wording.js";

/** The rounds won. @param {View} view */
export function tally(view) {
  const [near, far] = [nearSeat(view), other(nearSeat(view))];
  /** @param {Seat} seat */
  const side = (seat) =>
    html`<span><bdi class="name">${playerName(view, seat)}</bdi> <b>${view[seat]?.wins ?? 0}</b></span>`;
  return html`<p class="tally"><span class="unseen">${t("end.tally")}</span>${side(near)}<span aria-hidden="true">–</span>${side(far)}</p>`;
}

/** @param {View} view */
export function howItEnded(view) {
  const winner = view.winner ?? "host";
  if (view.ending === "sunk") return t("end.sunk", { count: attackBy(view, winner).shots.length });
  return other(winner) === view.you
    ? t("end.youResigned")
    : rich("end.resigned", { name: nameOf(view[other(winner)]) });
}

/** @param {Room} room @param {View} view */
export function reviewButton(room, view) {
  if (view.turn === 1) return nothing;
  return button(t("review.open"), () => openReview(room, view), {
    icon: "chart",
    busy: room.pending?.type === "review",
  });
}

/** @param {Room} room @param {View} view */
export function end(room, view) {
  const me = nearSeat(view);
  const [won, shown] = [view.winner === me, Boolean(view[me]?.shown)];
  const show = () => send(room, { type: "show", round: view.round });
  return html`<main class="end ${won ? "won" : "lost"}">
    <div class="verdict">
      <img src=${won ? "/img/medal.svg" : "/img/buoy.svg"} alt="">
      <h1 tabindex="-1">${rich(...resultPhrase(view))}</h1>
      <p class="muted">${howItEnded(view)}</p>
      ${tally(view)}
    </div>
    <div class="seas">${seaPanel(view, me)} ${seaPanel(view, other(me))}</div>
    <div class="stack">
      ${rematch(room, view)}
      <div class="row compact">
        ${reviewButton(room, view)}
        ${view.guest?.bot ? nothing : button(t(shown ? "end.shown" : "end.show"), show, { icon: shown ? "check" : "eye", off: shown })}
      </div>
    </div>
  </main>`;
}
