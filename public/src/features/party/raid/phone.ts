// A player's phone during a raid: their grid, the race once they are done, and their place after each sea.

import { html, nothing } from "lit-html";
import { seaPanel } from "../../../board/sea-panel.ts";
import { rowOf } from "../../../game/party-table.ts";
import type { View } from "../../../game/view.ts";
import { type Key, t, tHtml } from "../../../i18n/words.ts";
import type { Screen } from "../../../ports/controller.ts";
import type { PartyHunt } from "../../../protocol.ts";
import { waitingLine } from "../../../ui/controls.ts";
import { timer } from "../../../ui/timer.ts";
import { huntScreen } from "../hunt/hunt-screen.ts";
import { playerOf } from "../players.ts";
import type { PartySession } from "../session.ts";
import { badgeOf } from "../views/badge.ts";
import { paceControls } from "./controls.ts";
import { heatMap } from "./heat-map.ts";
import { gapPhrase, huntEndPhrase, placeText, seaPhrase } from "./phrases.ts";
import { race } from "./race.ts";
import { countsDouble, type RaidParty, rowsNear } from "./standings.ts";
import { table } from "./table.ts";

/** In their first sea, a player is told what to do with a hit, and then why the cells beside its wreck turn dark. */
function gridTitle(view: RaidParty, { hits, sunk }: PartyHunt): Key {
  if (!hits.length || sunk.length > 1 || rowOf(view, view.you)?.score) return "raid.fleet";
  return sunk.length ? "raid.darkCells" : "raid.followHit";
}

function huntingScreen(party: PartySession, view: RaidParty, own: { hunt: PartyHunt; view: View }) {
  const { hunt } = own;
  return huntScreen(party.ownHunt, own.view, {
    emblem: timer(view.raid.stage === "sea" ? party.raid.left : null),
    heading: hunt.over ? huntEndPhrase(hunt) : seaPhrase(view.raid),
    aside: badgeOf(playerOf(view, view.you)?.badge),
    title: [gridTitle(view, hunt)],
    timed: true,
    figures: [
      ["raid.shotsLeft", hunt.shots_left ?? 0],
      [countsDouble(view.raid) ? "raid.scoreDouble" : "raid.score", hunt.score],
    ],
  });
}

function waitingScreen(party: PartySession, view: RaidParty) {
  const { lanes, progress, left, hunt: own } = party.raid;
  const place = progress?.place ? `${t("comma")}${t("raid.soFar", { place: placeText(progress.place) })}` : "";
  const ids = lanes.map(({ player }) => player);
  return html`<main class="raid-phone racing">
    <div class="lead">${timer(left)}<div><h1 tabindex="-1">${t(...(own ? huntEndPhrase(own.hunt) : seaPhrase(view.raid)))}</h1>
      ${own ? html`<p>${t("raid.points", { count: own.hunt.score })}${place}</p>` : nothing}</div></div>
    ${race(view, lanes, ids)}
    <div class="stack foot">${progress ? waitingLine(t("raid.hunting", { count: progress.hunting })) : nothing}
      ${paceControls(party, view)}</div>
  </main>`;
}

function placeScreen(party: PartySession, view: RaidParty) {
  const [{ left, hunt: own }, { raid }, row] = [party.raid, view, rowOf(view, view.you)];
  const next = raid.due_in === null ? "raid.heldBy" : raid.number < raid.of ? "raid.nextSoon" : "raid.podiumSoon";
  const fleet = own?.hunt.fleet
    ? html`<div class="surfacing">${seaPanel(own.view, "guest", { title: ["raid.fleet"], hint: t("raid.ownCopy") })}</div>`
    : heatMap(raid);
  return html`<main class="raid-phone placed">
    <div class="lead">${timer(left)}<div><h1 tabindex="-1">${row?.rank ? placeText(row.rank) : t(...seaPhrase(raid))}</h1>
      ${row ? html`<p class="name">${tHtml(...gapPhrase(view, row))}</p>` : nothing}</div></div>
    ${fleet} ${table(view, rowsNear(view))}
    <div class="stack foot">${view.organiser ? paceControls(party, view) : html`<p class=${raid.due_in === null ? "note" : "status"}>${t(next)}</p>`}</div>
  </main>`;
}

export function raidPhoneScreen(party: PartySession, view: RaidParty): Screen {
  const own = party.raid.hunt;
  if (own && (!own.hunt.over || party.ownHunt.justEnded))
    return { name: "hunt", content: huntingScreen(party, view, own) };
  return view.raid.stage === "sea"
    ? { name: "race", content: waitingScreen(party, view) }
    : { name: "place", content: placeScreen(party, view) };
}
