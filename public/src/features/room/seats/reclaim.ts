// What a visitor sees who has lost a seat, or wants one back.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { offlineSeats } from "../../../game/seats.ts";
import { other, type View } from "../../../game/view.ts";
import { named } from "../../../i18n/names.ts";
import { t, tHtml } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import { SEATS, type Seat } from "../../../protocol.ts";
import { button, waitingLine } from "../../../ui/controls.ts";
import { roomLink, sendButton, ticketNumber } from "../../../ui/invitation.ts";
import { BUOY } from "../../../ui/notice.ts";
import type { RoomSession } from "../session/session.ts";
import type { ReclaimStage } from "../session/stage.ts";

function claimButton(
  session: RoomSession,
  view: View,
  seat: Seat,
  variant: string,
  label = tHtml("reclaim.as", named(view[seat])),
) {
  return button(label, () => session.claim(view, seat), { variant, busy: Boolean(session.pending) });
}

/** Either seat can be asked for: a browser that was left a moment ago still counts as online. */
export function reclaimScreen(session: RoomSession, { view, turnedDown }: ReclaimStage) {
  const [away, alsoAway] = offlineSeats(view);
  const likely = !alsoAway && away;
  const toWatch = button(t("reclaim.no"), () => session.choose("waiting"), { icon: "eye" });
  const choices = likely
    ? [
        claimButton(session, view, likely, "primary", tHtml("reclaim.yes")),
        toWatch,
        claimButton(session, view, other(likely), "quiet"),
      ]
    : [...SEATS.map((seat) => claimButton(session, view, seat, "primary")), toWatch];
  return html`<main class="card-screen reclaim"><div class="stack">
    <img class="emblem" src="/img/icon.svg" alt="">
    <h1 tabindex="-1">${likely ? tHtml("reclaim.title", named(view[likely])) : t("reclaim.titleEither")}</h1>
    <p class=${turnedDown ? "problem" : "muted"}>${t(turnedDown ? "reclaim.turnedDown" : "reclaim.how")}</p>
    ${keyed(likely, choices)}
    <p class="note">${t("reclaim.invited")}</p>
  </div></main>`;
}

/** Until a guest has joined, there is nobody to let a host in. */
export function claimSentScreen(page: Page, session: RoomSession, view: View) {
  const { seat = "guest", ticket = "" } = view.claim ?? {};
  const otherWays = view.guest
    ? [
        button(t("claim.watch"), () => session.choose("waiting"), { variant: "quiet", icon: "eye" }),
        claimButton(session, view, other(seat), "quiet", tHtml("claim.otherSeat", named(view[other(seat)]))),
      ]
    : [
        button(t("claim.newRoom"), () => page.showDialog("friend"), { icon: "friends" }),
        button(t("claim.asGuest"), () => session.choose("playing"), { variant: "quiet" }),
      ];
  return html`<main class="card-screen reclaim claim-sent">
    <div class="stack">
      <h1 tabindex="-1">${t("claim.title")}</h1>
      ${ticketNumber(ticket)}
      ${waitingLine(html`<span>${tHtml("claim.waiting", named(view[seat]))}</span>`)}
      <p class="muted">${t(view.guest ? "claim.how" : "claim.alone")}</p>
    </div>
    <div class="stack">
      ${view[seat]?.online ? html`<p class="note">${t("claim.stillOnline")}</p>` : nothing}
      ${sendButton(t("claim.send"), t("claim.message", { ticket }), roomLink(session.invitation), "primary")}
      ${otherWays}
    </div>
  </main>`;
}

export function removedScreen(page: Page, session: RoomSession, view: View) {
  return html`<main class="card-screen reclaim"><div class="stack">
    ${BUOY}
    <h1 tabindex="-1">${t("removed.title")}</h1>
    <p class="muted">${t(view.guest ? "removed.taken" : session.wasEjected ? "removed.turnedOut" : "removed.freed")}</p>
    ${button(t("home"), () => page.go("/"), { variant: "primary" })}
    ${view.guest ? button(t("join.watch"), () => session.choose("waiting"), { variant: "quiet", icon: "eye" }) : session.wasEjected ? nothing : button(t("removed.again"), () => session.choose("playing"), { variant: "quiet" })}
  </div></main>`;
}
