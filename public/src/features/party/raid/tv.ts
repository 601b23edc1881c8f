// The TV during a raid: the race in each sea, then the fleet and the table.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t, tHtml } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import { timer } from "../../../ui/timer.ts";
import { outageOverlay } from "../../room/index.ts";
import { anyPlayerOf } from "../players.ts";
import type { PartySession } from "../session.ts";
import { badgeOf, colourOf } from "../views/badge.ts";
import { finishButton, playersButton } from "../views/organiser-dialogs.ts";
import { joinPanel } from "../views/parts.ts";
import { paceControls } from "./controls.ts";
import { heatMap } from "./heat-map.ts";
import { callOutPhrase, seaPhrase } from "./phrases.ts";
import { race } from "./race.ts";
import type { RaidSession } from "./session.ts";
import { countsDouble, hasTieBreak, type RaidParty } from "./standings.ts";
import { table } from "./table.ts";

/** A pause that is held is when an organiser wants to end the raid, or see to a player. */
function heldBanner(page: Page, view: RaidParty) {
  return html`<p>${t("raid.heldBy")}</p>
    ${view.organiser ? html`<div class="row compact">${finishButton(page, view)} ${playersButton(page, view)}</div>` : nothing}`;
}

function pauseBanner({ tableMoved }: RaidSession, { raid: { number, of }, table }: RaidParty) {
  return html`<p>${t(number === of ? "raid.lastDone" : number === of - 1 ? "raid.doubleNext" : "raid.seaDone")}</p>
    ${tableMoved && hasTieBreak(table) ? html`<small class="muted">${t("raid.tieBreak")}</small>` : nothing}`;
}

/** A sinking if there is one to call out, or else what is going on. */
function seaBanner({ callOuts: { shown }, lanes, progress }: RaidSession, view: RaidParty) {
  const badge = anyPlayerOf(view, shown?.lane.player ?? null)?.badge;
  if (shown && badge !== undefined) {
    return keyed(
      shown,
      html`<p class="call-out" data-kind=${shown.kind} .style=${colourOf(badge)}>${badgeOf(badge)}<span>${tHtml(...callOutPhrase(view, shown))}</span></p>`,
    );
  }
  const isWaiting = progress && lanes.some(({ done }) => done);
  return html`<p>${isWaiting ? t("raid.hunting", { count: progress.hunting }) : t("raid.go")}</p>`;
}

function raceWithCountdown({ lanes, left }: RaidSession, view: RaidParty) {
  // A player keeps one lane for the whole raid, and so can always find it.
  const ids = view.table.map(({ player }) => player).sort((a, b) => a - b);
  const count = left?.urgent && left.seconds > 0 && html`<b>${left.seconds}</b>`;
  return html`${race(view, lanes, ids)}
    ${count ? html`<div class="last-seconds" aria-hidden="true">${keyed(left.seconds, count)}</div>` : nothing}`;
}

export function raidTvScreen(page: Page, party: PartySession, view: RaidParty) {
  const [session, { raid }] = [party.raid, view];
  const banner = () =>
    raid.stage === "sea"
      ? seaBanner(session, view)
      : raid.due_in === null
        ? heldBanner(page, view)
        : pauseBanner(session, view);
  const reveal = () => html`<div class="reveal">${heatMap(raid)}${table(view, view.table, session.tableMoved)}</div>`;
  return html`<main class="raid-tv">
    <div class="stage-title">${timer(session.left)}<div><h1 tabindex="-1">${t(...seaPhrase(raid))}</h1>
      ${countsDouble(raid) ? html`<p class="double">${t("raid.double")}</p>` : nothing}</div></div>
    <div class="banner">${banner()}</div>
    ${paceControls(party, view)}
    ${keyed(raid.number, raid.stage === "sea" ? raceWithCountdown(session, view) : reveal())}
    ${joinPanel(party)} ${outageOverlay(party)}
  </main>`;
}
