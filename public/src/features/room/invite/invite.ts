// The screen that gets held up to the guest. It never shows a ship.

import { html, nothing } from "lit-html";
import type { View } from "../../../game/view.ts";
import { named } from "../../../i18n/names.ts";
import { t, tHtml } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import { seatBadge } from "../../../ui/badge.ts";
import { button, waitingLine } from "../../../ui/controls.ts";
import {
  codeNote,
  codeToType,
  copyable,
  gameTerms,
  localOnlyNote,
  qrCode,
  roomLink,
  shareButton,
  whatsAppButton,
  withLink,
} from "../../../ui/invitation.ts";
import { timer } from "../../../ui/timer.ts";
import type { RoomSession } from "../session/session.ts";

export function inviteScreen(page: Page, session: RoomSession, view: View) {
  const { invitation } = session;
  const url = roomLink(invitation);
  const text = withLink(t("invite.message"), url);
  const toFleet = () => session.choose("playing");
  const [isLong, { ready }] = [view.mode === "long", view.host];
  const status = isLong
    ? html`<p class="muted">${t(ready ? "invite.mayLeave" : "invite.placeAndLeave")}</p>`
    : waitingLine(t("invite.waiting"));
  return html`<main class="card-screen invite">
    <div class="qr-card">
      <h1 tabindex="-1">${t("invite.title")}</h1>
      ${qrCode(invitation)}
      ${codeToType(invitation, html`<small>${t("roomCode")}</small>`)} ${codeNote(invitation)}
    </div>
    <div class="stack">
      ${localOnlyNote()}
      <div class="row">
        ${whatsAppButton(t("invite.whatsapp"), text, "primary")} ${shareButton(t("invite.share"), text) ?? nothing}
      </div>
      ${copyable(url, "invite.link", (phrase) => page.toast({ kind: "news", phrase }))}
      ${status}
      ${button(t(ready ? "invite.seeFleet" : "invite.place"), toFleet, { icon: ready ? "check" : "anchor" })}
      ${gameTerms(view)}
    </div>
  </main>`;
}

/** Shown between the invitation and a board with ships on it, since the guest may still be looking. */
export function guestArrivedScreen(session: RoomSession, view: View) {
  return html`<main class="card-screen"><div class="stack">
    <p class="arrival">${seatBadge(view, "guest")}</p>
    <h1 tabindex="-1">${tHtml("invite.joined", named(view.guest))}</h1>
    <p class="muted">${t("invite.turnAway")}</p>
    ${timer(session.countdown.left)}
    ${button(t(view.phase === "battle" ? "invite.toBattle" : "invite.toFleet"), () => session.choose("playing"), { variant: "primary large" })}
  </div></main>`;
}
