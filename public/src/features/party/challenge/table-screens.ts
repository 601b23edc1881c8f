// The screens that have the table beside a few words: the author's, a hunter's result, a closed challenge and a TV.

import { html, nothing } from "lit-html";
import { shareText } from "../../../browser/share.ts";
import { challengeAddress } from "../../../game/address.ts";
import { finishedHunts } from "../../../game/party-table.ts";
import { t, tHtml } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import type { PartyView, TableRow } from "../../../protocol.ts";
import { CELEBRATION } from "../../../ui/celebration.ts";
import { button, headline } from "../../../ui/controls.ts";
import { codeToType, qrCode, shareButton, whatsAppButton, withLink } from "../../../ui/invitation.ts";
import { linkField } from "../../../ui/link-dialogs.ts";
import { outageOverlay, reportSharing } from "../../room/index.ts";
import type { PartySession } from "../session.ts";
import { obstacleOf } from "./entry.ts";
import { challengeLink, hideButton } from "./parts.ts";
import { authorOf, nameAndShots, rankPhrase, shotsOf } from "./phrases.ts";
import { hunterTable } from "./table.ts";

const besideTable = (className: string, lead: unknown, table: unknown, overlay: unknown = nothing) =>
  html`<main class="challenge ${className}"><div class="stack lead">${lead}</div>${table}${overlay}</main>`;

/** An author's rows open each hunt. */
const tableFor = ({ challenge }: PartySession, view: PartyView) =>
  hunterTable(view, view.organiser ? (player) => challenge.inspect(player) : undefined);

export function authorScreen(page: Page, party: PartySession, view: PartyView) {
  const [link, [best], obstacle] = [challengeLink(party), finishedHunts(view), obstacleOf(view)];
  const text = withLink(best ? t("challenge.message.best", shotsOf(best)) : t("challenge.message"), link);
  const isNew = !view.table.length;
  const lead = html`<div class="outcome">${isNew ? html`<img src="/img/icon.svg" alt="">` : nothing}
      <h1 tabindex="-1">${t(isNew ? "challenge.hidden" : "challenge.yours")}</h1>
      <p class="muted">${t(obstacle ?? (isNew ? "challenge.hidden.how" : "challenge.yours.how"), { count: view.players.length })}</p></div>
    <div class="row compact send">${whatsAppButton(t("invite.whatsapp"), text, "primary")} ${shareButton(t("invite.share"), text) ?? nothing}
      ${button(t("challenge.qr"), () => page.showDialog("qr"), { icon: "qr" })}</div>
    ${linkField(page, link, "challenge.link")}`;
  return besideTable("won", lead, tableFor(party, view));
}

export function resultScreen(page: Page, party: PartySession, view: PartyView, result: TableRow) {
  const { challenge, ownHunt } = party;
  const words = t("challenge.share", { ...authorOf(view), ...shotsOf(result) });
  const share = async () => reportSharing(page, await shareText(withLink(words, challengeLink(party))));
  const review = () => ownHunt.current && challenge.openReview(ownHunt.current);
  const isFresh = ownHunt.effects.justEnded;
  // Nobody could take up the dare.
  const canDare = view.phase !== "over" && !obstacleOf(view);
  const lead = html`<div class="outcome"><img src="/img/medal.svg" alt="">
      <h1 tabindex="-1">${t("challenge.youSank", shotsOf(result))}</h1>
      <p>${t(...rankPhrase(view, result))}</p>
      <p class="muted">${view.phase === "over" ? t("challenge.closed") : tHtml("challenge.of", authorOf(view))}</p></div>
    ${hideButton(page, "challenge.hideNow")}
    <div class="row compact">${canDare ? button(t("share.result"), share, { icon: "share" }) : nothing}
      ${button(t("review.open"), review, { icon: "chart", busy: Boolean(challenge.pending) })}</div>`;
  const className = `won ${result.rank === 1 ? "celebrating" : ""} ${isFresh ? "fresh" : ""}`;
  return besideTable(className, lead, hunterTable(view), isFresh ? CELEBRATION : nothing);
}

/** For everyone but a hunter who finished. */
export function closedScreen(page: Page, party: PartySession, view: PartyView) {
  const [best] = finishedHunts(view);
  const lead = html`<div class="outcome"><img src=${best ? "/img/medal.svg" : "/img/buoy.svg"} alt="">
      <h1 tabindex="-1">${t("challenge.closed")}</h1>
      <p class="muted">${best ? tHtml("challenge.best", nameAndShots(view, best)) : tHtml("challenge.of", authorOf(view))}</p></div>
    ${hideButton(page, view.organiser ? "challenge.hideAnother" : "challenge.hideOwn")}`;
  return besideTable("", lead, tableFor(party, view));
}

/** A phone that came to look has a button in place of the QR code. */
export function tvScreen(page: Page, party: PartySession, view: PartyView) {
  const { invitation } = party;
  const obstacle = view.phase === "over" ? "challenge.closed" : obstacleOf(view);
  const wayIn = html`<div class="qr-card">${qrCode(invitation)}<p>${t("challenge.scan")}</p>
      ${codeToType(invitation, html`<span class="muted" dir="ltr" translate="no">${location.host}</span>`)}</div>
    ${button(t("challenge.take"), () => page.go(challengeAddress(view.code)), { variant: "primary large", icon: "target" })}`;
  const lead = html`<div class="outcome">${headline(["challenge.of", authorOf(view)])}</div>
    ${obstacle ? html`<p class="muted">${t(obstacle, { count: view.players.length })}</p>` : wayIn}`;
  return besideTable("won on-tv", lead, hunterTable(view), outageOverlay(party));
}
