// What players and watchers see once a game is over.
/** @import { Seat } from "../../../protocol.ts" */
/** @import { View } from "../../../game/decode.ts" */
/** @import { Page, Session } from "../../../app/page.ts" */
import { html, nothing } from "lit-html";
import { sharePicture } from "../../../browser/share.ts";
import { betweenPeople, isKnockout, ownSide, withStranger } from "../../../game/seats.ts";
import { nearSeat, opponentOf, other } from "../../../game/view.ts";
import { nameOf, playerName } from "../../../i18n/names.ts";
import { rich, t } from "../../../i18n/words.ts";
import { CELEBRATION } from "../../../ui/celebration.ts";
import { button } from "../../../ui/controls.ts";
import { reminder, withLink } from "../../../ui/invitation.ts";
import { presence } from "../../../board/score.ts";
import { newOpponent } from "../../matchmaking/view.ts";

/** A finished fleet is worth hiding only from a person. @param {Page} page @param {View} view */
export const staysCovered = ({ settings }, view) => settings.cover && betweenPeople(view);

/**
 * The link leads to home: a room's or a gathering's own would let strangers in.
 * @param {Page} page @param {string} words @param {() => Promise<Blob | null>} drawCard
 */
export async function shareCard(page, words, drawCard) {
  tellOfSharing(page, await sharePicture(withLink(words, `${location.origin}/`), drawCard));
}

/** @param {Page} page @param {Awaited<ReturnType<typeof sharePicture>>} outcome */
export function tellOfSharing(page, outcome) {
  if (outcome !== "shared") page.toast({ kind: "news", phrase: [`share.${outcome}`] });
}

/** A result's screen, which celebrates a triumph in its first seconds. @param {Session} session @param {string} look @param {boolean} triumph @param {unknown} content */
export function resultScreen({ moments: { justEnded } }, look, triumph, content) {
  return html`<main class="end ${look} ${triumph ? "triumph" : ""} ${justEnded ? "fresh" : ""}">
    ${content} ${triumph && justEnded ? CELEBRATION : nothing}
  </main>`;
}

/** The rounds won. @param {View} view */
export function tally(view) {
  if (isKnockout(view)) return nothing;
  const [near, far] = [nearSeat(view), other(nearSeat(view))];
  /** @param {Seat} seat */
  const side = (seat) =>
    html`<span><bdi class="name">${playerName(view, seat)}</bdi> <b>${view[seat]?.wins ?? 0}</b></span>`;
  return html`<p class="tally"><span class="unseen">${t("end.tally")}</span>${side(near)}<span aria-hidden="true">–</span>${side(far)}</p>`;
}

/** @param {Session} session @param {View} view */
export function reviewButton(session, view) {
  if (view.turn === 1) return nothing;
  return button(t("review.open"), () => session.openReview(view), {
    icon: "chart",
    busy: session.pending?.type === "review",
  });
}

/** Offers, accepts or withdraws. It is one button throughout, so it keeps the focus. @param {Session} session @param {View} view */
export function rematch(session, view) {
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
