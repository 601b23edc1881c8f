// The TV while the knockout is being played: one live match, the bracket, and how to join.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t, tHtml } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import type { PartyView } from "../../../protocol.ts";
import { iconButton } from "../../../ui/controls.ts";
import { RADAR } from "../../../ui/notice.ts";
import { liveMatch, outageOverlay } from "../../room/index.ts";
import { isDecided, matchIn } from "../bracket.ts";
import { pairingPhrase, stageName } from "../phrases.ts";
import type { PartySession } from "../session.ts";
import { bracketOf, joinPanel, newcomers } from "./parts.ts";

export function tvScreen(page: Page, party: PartySession, view: PartyView) {
  const { room } = party.tvPicker;
  const [match, played] = [matchIn(view, room?.code), view.matches.filter(isDecided).length];
  const coming = html`<div class="coming">${RADAR}
    <h1 tabindex="-1">${match ? tHtml(...pairingPhrase(view, match)) : t("next.preparing")}</h1></div>`;
  const progress = html`<p class="progress"><b>${match ? stageName(view, match.stage) : nothing}</b>
    <span class="muted">${t("party.played", { played, total: view.matches.length })}</span></p>
    ${view.organiser ? iconButton("friends", "party.players", () => page.showDialog("players")) : nothing}`;
  return html`<main class="tv">
    <div class="live-match">${room?.view ? keyed(room, liveMatch(room, room.view)) : coming}</div>
    ${bracketOf(party, view)} ${joinPanel(party, progress)} ${newcomers(view)}
    ${outageOverlay(room?.view ? room : party)}
  </main>`;
}
