// A party before its first start: how to join, and the names as they arrive.

import { html, nothing } from "lit-html";
import { t } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import type { PartyView } from "../../../protocol.ts";
import { button } from "../../../ui/controls.ts";
import {
  codeNote,
  codeToType,
  gameTerms,
  localOnlyNote,
  qrCode,
  roomLink,
  sendButton,
} from "../../../ui/invitation.ts";
import { hasOwnTerms } from "../plan.ts";
import { playerOf } from "../players.ts";
import type { PartySession } from "../session.ts";
import { badgeOf } from "./badge.ts";
import { nameChips, organiserControls } from "./parts.ts";

/** How many letters fit on a TV at the usual size, and how many letters' width the margin of each name takes. */
const [MAX_LETTERS, MARGIN_LETTERS] = [620, 6];

/** On a TV, the names are scaled so that they all fit. */
function names(view: PartyView) {
  const { players } = view;
  const letters = players.reduce((sum, { name }) => sum + Math.min(name.length, 20) + MARGIN_LETTERS, 1);
  return html`<section class="arrivals"><h2>${t("party.count", { count: players.length })}</h2><ul .style=${`--fit:${Math.sqrt(MAX_LETTERS / letters)}`}>${nameChips(view, players)}</ul></section>`;
}

const otherScreens = (page: Page) => html`<p class="links">
  ${button(t("tv.title"), () => page.showDialog("tv"), { variant: "quiet", icon: "screen" })}
  ${button(t("party.backup"), () => page.showDialog("device"), { variant: "quiet", icon: "phone" })}</p>`;

export function lobbyScreen(page: Page, party: PartySession, view: PartyView) {
  const waits = view.you && !view.organiser;
  // Only the organiser's page knows what will be started.
  const isRaid = party.planFor(view).format === "raid" && (view.organiser || !hasOwnTerms(view));
  const note = isRaid ? html`<p class="note how-to">${t("raid.how")}</p>` : gameTerms(view);
  return html`<main class="lobby ${waits ? "entered" : ""}">
    <div class="lead">${waits ? badgeOf(playerOf(view, view.you)?.badge) : nothing}<h1 tabindex="-1">${t(waits ? "party.entered" : view.door_open ? "party.scan" : "party.closed")}</h1>
      ${waits ? html`<p class="muted">${t("party.entered.how")}</p>` : nothing}</div>
    <div class="qr-card">${qrCode(party.invitation)}
      ${codeToType(party.invitation, html`<span class="muted" dir="ltr" translate="no">${location.host}</span>`)} ${codeNote(party.invitation)}
      ${party.watchOnly ? nothing : sendButton(t("party.send"), t("party.message"), roomLink(party.invitation), "quiet")}
    </div>
    <div class="stack controls">${organiserControls(page, party, view)}${view.organiser ? otherScreens(page) : nothing}</div>
    ${names(view)}
    <div class="stack notes">${note} ${party.isTv ? localOnlyNote() : nothing}</div>
  </main>`;
}
