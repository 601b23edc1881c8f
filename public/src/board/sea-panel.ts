// One player's waters, under a caption that reports the last shot.

import { html, nothing } from "lit-html";
import { fleetIsElsewhere } from "../game/seats.ts";
import { lastReport, nearSeat, needsOneHit, other, type ShotReport, seaOf, type View } from "../game/view.ts";
import { nameOf } from "../i18n/names.ts";
import { reportText } from "../i18n/phrases.ts";
import { type Phrase, t, tHtml } from "../i18n/words.ts";
import type { Seat } from "../protocol.ts";
import { icon } from "../ui/icons.ts";
import { type Board, board } from "./board.ts";
import { activeEffects } from "./effect-canvas.ts";

/** `cover` hides the viewer's ships. `incomingHit` is a hit on the viewer, and replaces the caption's last shot. */
export type SeaOptions = Partial<Board> & { cover?: boolean; incomingHit?: ShotReport | null; title?: Phrase };

/** Leaves out the coordinate, which the player would look for on the wrong grid. */
function incomingHitLine(view: View, by: Seat, incomingHit: ShotReport) {
  return html`<span class="report incoming">${incomingHit.result === "hit" ? t("result.struck") : reportText(view, by, incomingHit)}</span>`;
}

function reportLine(view: View, by: Seat, report: ShotReport | null) {
  if (!report) return nothing;
  const hurts = report.result !== "miss" && other(by) === view.you && view.phase === "battle";
  const result = reportText(view, by, report);
  // A wreck needs no coordinate, and a small map has no room for both.
  const words = report.result === "sunk" ? result : tHtml("result.at", { cell: report.at, result });
  return html`<span class="report ${hurts ? "incoming" : report.result}">${words}</span>`;
}

export function seaPanel(view: View, owner: Seat, options: SeaOptions = {}) {
  const grid = owner === nearSeat(view) ? "own" : "enemy";
  const title: Phrase =
    options.title ?? (view.you ? [`sea.${grid}`] : ["sea.of", { name: nameOf(view[other(owner)]) }]);
  const covered = owner === view.you && (options.cover || (fleetIsElsewhere(view) && !view[owner]?.shown));
  const known = options.sea ?? seaOf(view, owner);
  const sea = covered ? { ...known, ships: [] } : known;
  const effects = options.effects?.filter(({ by }) => by !== owner);
  const newest = activeEffects(effects ?? []).at(-1)?.report;
  const shaken = newest && newest.result !== "miss" && (owner === view.you || !view.you);
  return html`<div class="slot ${grid} ${needsOneHit(view, other(owner)) ? "match-point" : ""} ${shaken ? `shaken-${known.hits.length % 2}` : ""}"><div class="sea">
    <p class="caption">${covered ? icon("covered") : nothing}<span class="name">${tHtml(...title)}</span>
      ${options.incomingHit ? incomingHitLine(view, owner, options.incomingHit) : reportLine(view, other(owner), lastReport(known))}</p>
    ${board({ grid, label: t(...title), ...options, sea, effects, incoming: owner === view.you })}
  </div></div>`;
}
