// What players and watchers see once a game is over.

import { html, nothing } from "lit-html";
import type { Page, Session } from "../../../app/page.ts";
import { presence } from "../../../board/score.ts";
import { sharePicture } from "../../../browser/share.ts";
import type { View } from "../../../game/decode.ts";
import { betweenPeople, isKnockout, ownSide, withStranger } from "../../../game/seats.ts";
import { nearSeat, opponentOf, other } from "../../../game/view.ts";
import { nameOf, playerName } from "../../../i18n/names.ts";
import { rich, t } from "../../../i18n/words.ts";
import type { Seat } from "../../../protocol.ts";
import { CELEBRATION } from "../../../ui/celebration.ts";
import { button } from "../../../ui/controls.ts";
import { reminder, withLink } from "../../../ui/invitation.ts";
import { newOpponent } from "../../matchmaking/view.ts";

/** A finished fleet is worth hiding only from a person. */
export const staysCovered = ({ settings }: Page, view: View) => settings.cover && betweenPeople(view);

/** The link leads to home: a room's or a gathering's own would let strangers in. */
export async function shareCard(page: Page, words: string, drawCard: () => Promise<Blob | null>) {
  tellOfSharing(page, await sharePicture(withLink(words, `${location.origin}/`), drawCard));
}

export function tellOfSharing(page: Page, outcome: Awaited<ReturnType<typeof sharePicture>>) {
  if (outcome !== "shared") page.toast({ kind: "news", phrase: [`share.${outcome}`] });
}

/** A result's screen, which celebrates a triumph in its first seconds. */
export function resultScreen({ moments: { justEnded } }: Session, look: string, triumph: boolean, content: unknown) {
  return html`<main class="end ${look} ${triumph ? "triumph" : ""} ${justEnded ? "fresh" : ""}">
    ${content} ${triumph && justEnded ? CELEBRATION : nothing}
  </main>`;
}

/** The rounds won. */
export function tally(view: View) {
  if (isKnockout(view)) return nothing;
  const [near, far] = [nearSeat(view), other(nearSeat(view))];
  const side = (seat: Seat) =>
    html`<span><bdi class="name">${playerName(view, seat)}</bdi> <b>${view[seat]?.wins ?? 0}</b></span>`;
  return html`<p class="tally"><span class="unseen">${t("end.tally")}</span>${side(near)}<span aria-hidden="true">–</span>${side(far)}</p>`;
}

export function reviewButton(session: Session, view: View) {
  if (view.turn === 1) return nothing;
  return button(t("review.open"), () => session.openReview(view), {
    icon: "chart",
    busy: session.pending?.type === "review",
  });
}

/** Offers, accepts or withdraws. It is one button throughout, so it keeps the focus. */
export function rematch(session: Session, view: View) {
  const opponent = opponentOf(view);
  const [mine, theirs] = [Boolean(ownSide(view)?.rematch), opponent?.rematch && !opponent.bot];
  const name = { name: nameOf(opponent) };
  const note = theirs
    ? rich("rematch.offered", name)
    : mine
      ? rich("rematch.waiting", name)
      : opponent?.online
        ? ""
        : rich("say.offline", name);
  const deserted = withStranger(view) && !opponent?.online;
  const label = t(theirs ? "rematch.accept" : mine ? "rematch.withdraw" : "rematch.offer");
  const answer = () => session.send({ type: "rematch", round: view.round, want: !mine });
  return html`<div class="rematch ${theirs ? "offered" : ""}">
    <p><span class="name">${note}</span>${mine ? presence(opponent) : ""}</p>
    <div class="row compact">${button(label, answer, { look: mine || deserted ? "" : "primary", icon: mine ? "close" : "rotate", busy: session.pending?.type === "rematch" })}
      ${withStranger(view) ? newOpponent(session, view, deserted ? "primary" : "") : reminder(session.invitation, view, "remind.short")}</div>
  </div>`;
}
