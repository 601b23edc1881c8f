// What a challenge's visitor sees until they are hunting.

import { html, nothing } from "lit-html";
import { tvAddress } from "../../../game/address.ts";
import { finishedHunts } from "../../../game/party-table.ts";
import { type Key, t, tHtml } from "../../../i18n/words.ts";
import type { Screen } from "../../../ports/controller.ts";
import type { Page } from "../../../ports/page.ts";
import { MAX_PARTY_PLAYERS, type PartyView, type PlayerClaim } from "../../../protocol.ts";
import { button, waitingLine } from "../../../ui/controls.ts";
import { sendButton, ticketNumber } from "../../../ui/invitation.ts";
import { JOIN_KEY, joinScene } from "../../../ui/join-scene.ts";
import { BUOY } from "../../../ui/notice.ts";
import { namedPlayer } from "../phrases.ts";
import type { PartySession } from "../session.ts";
import { entryForm } from "../views/entry.ts";
import { challengeLink, hideButton } from "./parts.ts";
import { authorOf, nameAndShots } from "./phrases.ts";

/** Why no new hunter can enter, if none can. */
export function obstacleOf({ players, door_open }: PartyView): Key | null {
  if (players.length >= MAX_PARTY_PLAYERS) return "challenge.full";
  return door_open ? null : "challenge.shut";
}

function bestLine(view: PartyView) {
  const [best] = finishedHunts(view);
  return html`<p class="note best">${best ? tHtml("challenge.best", nameAndShots(view, best)) : t("challenge.beFirst")}</p>`;
}

/** The form stays when no new hunter can enter, for one who has come back in another browser. */
export function entryScreen(page: Page, party: PartySession, view: PartyView): Screen {
  const [obstacle, form] = [obstacleOf(view), entryForm(page, party, view)];
  const toTable = button(t("challenge.table"), () => page.go(tvAddress(view.code)), { variant: "quiet", icon: "rank" });
  const content = joinScene(page, {
    code: view.code,
    className: "challenge-entry",
    heading: tHtml("challenge.join", authorOf(view)),
    line: t(obstacle ?? "challenge.join.how", { count: MAX_PARTY_PLAYERS }),
    before: obstacle ? hideButton(page, "challenge.hideOwn") : bestLine(view),
    form: obstacle ? html`<details><summary>${t("challenge.returning")}</summary>${form}</details>` : form,
    links: view.table.length ? toTable : nothing,
  });
  return { name: "entry", key: JOIN_KEY, content };
}

/** The author is elsewhere, so the number is sent to them, with the link that opens the request. */
export function claimScreen(party: PartySession, view: PartyView, { player, ticket }: PlayerClaim) {
  return html`<main class="card-screen claim-sent">
    <div class="stack"><h1 tabindex="-1">${t("challenge.claim")}</h1>${ticketNumber(ticket)}</div>
    <div class="stack">
      ${sendButton(t("claim.send"), t("claim.message", { ticket }), challengeLink(party), "primary")}
      ${waitingLine(html`<span>${tHtml("claim.waiting", namedPlayer(view, player))}</span>`)}
      ${button(t("party.otherName"), () => party.setClaimAside(true), { variant: "quiet" })}
    </div>
  </main>`;
}

/** The number is how the author, who no longer sees the name, can tell whom to let back in. */
export function removedScreen(page: Page, { removed: [number = 0] }: PartyView) {
  return html`<main class="card-screen"><div class="stack">
    ${BUOY}
    <h1 tabindex="-1">${t("challenge.removed")}</h1>
    <p class="muted">${t("challenge.removed.how", { number })}</p>
    ${hideButton(page, "challenge.hideOwn")}
  </div></main>`;
}
