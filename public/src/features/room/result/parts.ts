// What players and watchers see once a game is over.

import { html, nothing } from "lit-html";
import { presence } from "../../../board/score.ts";
import { type ShareOutcome, sharePicture } from "../../../browser/share.ts";
import { betweenPeople, isKnockout, ownSide, withStranger } from "../../../game/seats.ts";
import { nearSeat, opponentOf, other, type View } from "../../../game/view.ts";
import { named, playerName } from "../../../i18n/names.ts";
import { storyText } from "../../../i18n/phrases.ts";
import { t, tHtml } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import type { Seat } from "../../../protocol.ts";
import { seatBadge } from "../../../ui/badge.ts";
import { CELEBRATION } from "../../../ui/celebration.ts";
import { button } from "../../../ui/controls.ts";
import { reminder, withLink } from "../../../ui/invitation.ts";
import { newOpponentButton } from "../../matchmaking/index.ts";
import type { RoomSession } from "../session/session.ts";

/** After a game, the fleet stays covered only if the opponent is a person. */
export const staysCovered = ({ settings }: Page, view: View) => settings.cover && betweenPeople(view);

/** The shared link leads to home, since a room's or a party's own would let strangers in. */
export async function shareCard(page: Page, words: string, drawCard: () => Promise<Blob | null>) {
  reportSharing(page, await sharePicture(withLink(words, `${location.origin}/`), drawCard));
}

export function reportSharing(page: Page, outcome: ShareOutcome) {
  if (outcome !== "shared") page.toast({ kind: "news", phrase: [`share.${outcome}`] });
}

/** The frame of a result screen. With `celebrate`, it shows confetti for the first seconds. */
export function resultLayout(
  { effects: { justEnded } }: RoomSession,
  className: string,
  celebrate: boolean,
  content: unknown,
) {
  return html`<main class="end ${className} ${celebrate ? "celebrating" : ""} ${justEnded ? "fresh" : ""}">
    ${content} ${celebrate && justEnded ? CELEBRATION : nothing}
  </main>`;
}

/** The medal, with the winner's creature on it. */
export const medal = (view: View) =>
  html`<div class="medal"><img src="/img/medal.svg" alt="">${seatBadge(view, view.winner ?? "host")}</div>`;

export function storyLine(view: View) {
  const story = storyText(view);
  return story ? html`<p class="story">${story}</p>` : nothing;
}

/** How many games each player has won. */
export function winsLine(view: View) {
  if (isKnockout(view)) return nothing;
  const [near, far] = [nearSeat(view), other(nearSeat(view))];
  const side = (seat: Seat) =>
    html`<span>${seatBadge(view, seat)}<bdi class="name">${playerName(view, seat)}</bdi> <b>${view[seat]?.wins ?? 0}</b></span>`;
  return html`<p class="wins"><span class="visually-hidden">${t("end.wins")}</span>${side(near)}<span aria-hidden="true">–</span>${side(far)}</p>`;
}

export function reviewButton(session: RoomSession, view: View) {
  if (view.turn === 1) return nothing;
  return button(t("review.open"), () => session.openReview(view), {
    icon: "chart",
    busy: session.pending?.type === "review",
  });
}

/** Offers, accepts or withdraws a rematch. It is one button throughout, so it keeps the focus. */
export function rematch(session: RoomSession, view: View) {
  const opponent = opponentOf(view);
  const [mine, theirs] = [Boolean(ownSide(view)?.rematch), opponent?.rematch && !opponent.bot];
  const name = named(opponent);
  const note = theirs
    ? tHtml("rematch.offered", name)
    : mine
      ? tHtml("rematch.waiting", name)
      : opponent?.online
        ? ""
        : tHtml("say.offline", name);
  const deserted = withStranger(view) && !opponent?.online;
  const label = t(theirs ? "rematch.accept" : mine ? "rematch.withdraw" : "rematch.offer");
  const answer = () => session.send({ type: "rematch", round: view.round, want: !mine });
  return html`<div class="rematch ${theirs ? "offered" : ""}">
    <p><span class="name">${note}</span>${mine ? presence(opponent) : ""}</p>
    <div class="row compact">${button(label, answer, { variant: mine || deserted ? "" : "primary", icon: mine ? "close" : "rotate", busy: session.pending?.type === "rematch" })}
      ${withStranger(view) ? newOpponentButton(session, view, deserted ? "primary" : "") : reminder(session.invitation, view, mine ? "remind.short" : "handOff.send")}</div>
  </div>`;
}

/** For a screen that has room for the rematch only once the opponent has asked for it. */
export const offeredRematch = (session: RoomSession, view: View) =>
  view.you && betweenPeople(view) && opponentOf(view)?.rematch ? rematch(session, view) : nothing;
