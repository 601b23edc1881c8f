// What a visitor sees who has lost a seat, or wants one back.
/** @import { View } from "../game/known.js" */
/** @import { Reclaim } from "../session/stage.js" */
/** @import { Page, Session } from "./page.js" */
import { html, nothing } from "lit-html";
import { offlineSeats } from "../game/seats.js";
import { other, SEATS } from "../game/view.js";
import { nameOf } from "../text/phrases.js";
import { rich, t } from "../text/words.js";
import { button } from "../widgets/controls.js";
import { roomLink, sendButton, ticketNumber } from "../widgets/invitation.js";

/** @param {Session} session @param {Reclaim} stage */
export function reclaim(session, { view, turnedDown }) {
  const offline = offlineSeats(view);
  const seats = offline.length ? offline : SEATS;
  const [only] = seats.length === 1 ? seats : [];
  const choices = seats.map((seat) =>
    button(
      only ? t("reclaim.yes") : rich("reclaim.as", { name: nameOf(view[seat]) }),
      () => session.claim(view, seat),
      {
        look: "primary",
        busy: Boolean(session.pending),
      },
    ),
  );
  return html`<main class="card-screen reclaim"><div class="stack">
    <img class="emblem" src="/img/icon.svg" alt="">
    <h1 tabindex="-1">${only ? rich("reclaim.title", { name: nameOf(view[only]) }) : t("reclaim.titleEither")}</h1>
    <p class=${turnedDown ? "problem" : "muted"}>${t(turnedDown ? "reclaim.turnedDown" : "reclaim.how")}</p>
    ${choices} ${button(t("reclaim.no"), () => session.choose("waiting"), { icon: "eye" })}
  </div></main>`;
}

/** @param {Session} session @param {View} view */
export function claimSent(session, view) {
  const { seat = "guest", ticket = "" } = view.claim ?? {};
  return html`<main class="card-screen reclaim"><div class="stack">
    <h1 tabindex="-1">${t("claim.title")}</h1>
    ${ticketNumber(ticket)}
    <p class="muted">${rich("claim.how", { name: nameOf(view[other(seat)]) })}</p>
    ${view[seat]?.online ? html`<p class="note">${t("claim.stillOnline")}</p>` : nothing}
    ${sendButton("claim.send", t("claim.message", { ticket }), roomLink(view.code), "primary")}
    <p class="status"><span class="spinner"></span>${t("claim.waiting")}</p>
    ${button(t("claim.watch"), () => session.choose("waiting"), { look: "quiet", icon: "eye" })}
  </div></main>`;
}

/** @param {Page} page @param {Session} session @param {View} view */
export function removed(page, session, view) {
  return html`<main class="card-screen reclaim"><div class="stack">
    <img class="emblem" src="/img/buoy.svg" alt="">
    <h1 tabindex="-1">${t("removed.title")}</h1>
    <p class="muted">${t(view.guest ? "removed.taken" : "removed.freed")}</p>
    ${button(t("home"), () => page.go("/"), { look: "primary" })}
    ${view.guest ? button(t("join.watch"), () => session.choose("waiting"), { look: "quiet", icon: "eye" }) : button(t("removed.again"), () => session.choose("playing"), { look: "quiet" })}
  </div></main>`;
}
