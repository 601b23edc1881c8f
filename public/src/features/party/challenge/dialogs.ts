// The dialogs that a challenge has or words for itself, and its part of the menu. The rest are the party's.

import { html, nothing } from "lit-html";
import { seaPanel } from "../../../board/sea-panel.ts";
import { ownResult, rowOf } from "../../../game/party-table.ts";
import { t, tHtml } from "../../../i18n/words.ts";
import type { DialogKind, Page } from "../../../ports/page.ts";
import type { PartyView } from "../../../protocol.ts";
import { button } from "../../../ui/controls.ts";
import { type Dialog, stackedDialog } from "../../../ui/dialog.ts";
import { codeNote, codeToType, localOnlyNote, qrCode } from "../../../ui/invitation.ts";
import { deviceDialog } from "../../../ui/link-dialogs.ts";
import { noticesButton } from "../../../ui/notice-buttons.ts";
import type { PartySession } from "../session.ts";
import { badgeAndName } from "../views/badge.ts";
import { finishButton, playersButton } from "../views/organiser-dialogs.ts";

function huntDialog({ challenge }: PartySession, view: PartyView): Dialog | null {
  const { inspected } = challenge;
  if (!inspected) return null;
  const { player, shots } = inspected.hunt;
  const options = { variant: "primary", icon: "chart", busy: challenge.pending?.type === "review" } as const;
  const body = html`<div class="stack inspected">
    <p class="hunter">${badgeAndName(view, player)}<b class="shots">${t("shots", { count: shots.length })}</b></p>
    ${seaPanel(inspected.view, "guest")}
    ${rowOf(view, player)?.rank ? button(t("review.open"), () => challenge.openReview(inspected), options) : nothing}
    <small class="muted">${t("challenge.turned")}</small>
  </div>`;
  return { title: "challenge.inspect", body, scrolls: true };
}

const qrDialog = ({ invitation }: PartySession) => ({
  ...stackedDialog(
    "challenge.scan",
    html`<div class="qr-card">${qrCode(invitation)}
      ${codeToType(invitation, html`<small>${t("roomCode")}</small>`)} ${codeNote(invitation)}</div>${localOnlyNote()}`,
  ),
  scrolls: true,
});

export function challengeDialog(page: Page, party: PartySession, view: PartyView, kind: DialogKind) {
  if (kind === "hunt") return huntDialog(party, view);
  if (kind === "qr") return qrDialog(party);
  return kind === "device" ? deviceDialog(page, party, "device.how") : null;
}

export function challengeActions(page: Page, party: PartySession, view: PartyView) {
  if (party.watchOnly) return nothing;
  const { you, organiser } = view;
  const isOpen = view.phase !== "over";
  return [
    playersButton(page, view),
    finishButton(page, view),
    (you || organiser) && button(t("device.title"), () => page.showDialog("device"), { icon: "phone" }),
    organiser && isOpen && noticesButton(page),
    button(t("tv.title"), () => page.showDialog("tv"), { icon: "screen" }),
    // A family may have one phone between them.
    isOpen &&
      (organiser || ownResult(view)) &&
      button(t("challenge.addHunter"), () => party.switchTo(), { icon: "anchor" }),
    party.otherSeats.map(({ token, name }) => button(tHtml("join.continue", { name }), () => party.switchTo(token))),
  ].map((action) => action || nothing);
}
