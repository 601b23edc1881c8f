// The end of a raid: the podium, the whole table, and each player's award.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { rowOf } from "../../../game/party-table.ts";
import { t } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import { CELEBRATION } from "../../../ui/celebration.ts";
import { headline } from "../../../ui/controls.ts";
import { championPhrase } from "../phrases.ts";
import type { PartySession } from "../session.ts";
import { badgeAndName } from "../views/badge.ts";
import { afterEdition } from "../views/champion.ts";
import { joinPanel } from "../views/parts.ts";
import { gridFor } from "../views/player-grid.ts";
import { podium, type Step } from "../views/podium.ts";
import { awardText, placeText } from "./phrases.ts";
import { hasTieBreak, type RaidParty } from "./standings.ts";
import { table } from "./table.ts";

/** A player's own award. A TV takes everyone's in turn. */
function featuredAward({ raid: { awardsShown } }: PartySession, view: RaidParty) {
  const { awards } = view.raid;
  const award = view.you ? awards.find(({ player }) => player === view.you) : awards[awardsShown % awards.length];
  const rank = award && rowOf(view, award.player)?.rank;
  if (!award || !rank) return nothing;
  const content = html`<p>${badgeAndName(view, award.player)}<span>${placeText(rank)}</span></p><b>${awardText(award)}</b>`;
  return html`<div class="featured-award">${keyed(award.player, content)}</div>`;
}

/** Those who tie share a step, and nobody is on the podium with no points. */
export function podiumSteps({ table }: RaidParty): Step[] {
  return [1, 2, 3].flatMap((rank) => {
    const rows = table.filter((row) => row.rank === rank && row.score > 0);
    const players = rows.map(({ player }) => player);
    if (!rows[0]) return [];
    const { score, shots } = rows[0];
    const decider = hasTieBreak(table.filter((row) => row.score === score)) ? [t("shots", { count: shots })] : [];
    return [{ players, rank, note: [t("raid.points", { count: score }), ...decider].join(t("comma")) }];
  });
}

export function raidResultsScreen(page: Page, party: PartySession, view: RaidParty) {
  return html`<main class="raid-results ${view.champion ? "fresh celebrating" : ""}" data-columns=${gridFor(view.table.length).columns}>
    <div class="lead">${headline(championPhrase(view))} ${podium(view, podiumSteps(view))} ${featuredAward(party, view)}</div>
    ${afterEdition(page, party, view)} ${table(view, view.table)} ${joinPanel(party)}
    ${view.champion ? CELEBRATION : nothing}
  </main>`;
}
