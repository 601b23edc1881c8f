// What players and watchers see once a game is over.
/** @import { Seat, View } from "../wire.js" */
/** @import { Room } from "../room/state.js" */
import { html, nothing } from "lit-html";
import { attackBy, nearSeat, opponentOf, other } from "../game/view.js";
import { nameOf, rich, t } from "../i18n.js";
import { send } from "../room/commands.js";
import { openReview } from "../room/review.js";
import { button } from "./controls.js";
import { playerName, presence } from "./score.js";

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

/** Offers, accepts or withdraws. It is one button throughout, so it keeps the focus. @param {Room} room @param {View} view */
export function rematch(room, view) {
  const opponent = opponentOf(view);
  const [mine, theirs] = [Boolean(view.you && view[view.you]?.rematch), opponent?.rematch && !opponent.bot];
  const name = { name: nameOf(opponent) };
  const note = theirs
    ? rich("rematch.offered", name)
    : mine
      ? rich("rematch.waiting", name)
      : opponent?.online
        ? ""
        : rich("say.offline", name);
  const label = t(theirs ? "rematch.accept" : mine ? "rematch.withdraw" : "rematch.offer");
  const answer = () => send(room, { type: "rematch", round: view.round, want: !mine });
  return html`<div class="rematch ${theirs ? "offered" : ""}">
    <p>${note} ${mine ? presence(opponent) : ""}</p>
    ${button(label, answer, { look: mine ? "" : "primary", icon: mine ? "close" : "rotate", busy: room.pending?.type === "rematch" })}
  </div>`;
}
