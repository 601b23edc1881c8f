// One player's waters, under a caption that reports the last move.

import { html, nothing } from "lit-html";
import { cellsOf, positionOf } from "../game/grid.ts";
import { lastReport, type MoveReport, movesBy } from "../game/moves.ts";
import { fleetIsElsewhere } from "../game/seats.ts";
import { nearSeat, needsOneHit, other, type View } from "../game/view.ts";
import { watersOf } from "../game/waters.ts";
import { named } from "../i18n/names.ts";
import { reportText } from "../i18n/phrases.ts";
import { type Phrase, t, tHtml } from "../i18n/words.ts";
import type { Seat } from "../protocol.ts";
import { icon } from "../ui/icons.ts";
import { type Board, board } from "./board.ts";
import { activeEffects } from "./effect-canvas.ts";
import { landingDelay } from "./shot-effects.ts";

export interface SeaOptions extends Partial<Board> {
  /** Hides the viewer's ships. */
  cover?: boolean;
  /** A hit on the viewer, to report over this grid. */
  incomingHit?: MoveReport | null;
  title?: Phrase;
  /** Replaces the whole caption. */
  hint?: string;
}

/** A caption has room for only one wreck. */
const resultOf = (view: View, report: MoveReport) => reportText(view, { ...report, wrecks: report.wrecks.slice(-1) });

/** Lies over the half of the viewer's grid that was not hit. */
function incomingNews(view: View, hit: MoveReport) {
  const cells = hit.wrecks.length ? hit.wrecks.flatMap(({ ship }) => cellsOf(ship)) : hit.hits;
  const middle = cells.reduce((sum, cell) => sum + positionOf(cell).y + 0.5, 0) / cells.length;
  const words = hit.result === "hit" ? t("result.struck") : resultOf(view, hit);
  return html`<p class="own-news ${middle < view.sea.size / 2 ? "low" : ""}">${words}</p>`;
}

function reportLine(view: View, report: MoveReport | null) {
  if (!report) return nothing;
  const hurts = report.result !== "miss" && other(report.by) === view.you;
  const isWreck = report.result === "sunk" && !hurts;
  const result = report.count ?? (hurts ? t(`result.${report.result}`) : resultOf(view, report));
  const cell = report.weapon ? t(`weapon.${report.weapon}`) : report.at;
  // A wreck needs no coordinate. The viewer's own is named over its grid, since a small map's caption has no room.
  const words = isWreck ? result : tHtml("result.at", { cell, result });
  return html`<span class="report ${hurts ? "incoming" : report.result}">${words}</span>`;
}

export function seaPanel(view: View, owner: Seat, options: SeaOptions = {}) {
  const grid = owner === nearSeat(view) ? "own" : "enemy";
  const title: Phrase = options.title ?? (view.you ? [`sea.${grid}`] : ["sea.of", named(view[other(owner)])]);
  const covered = owner === view.you && (options.cover || (fleetIsElsewhere(view) && !view[owner]?.shown));
  const known = watersOf(view, owner);
  const waters = covered ? { ...known, ships: [] } : known;
  const effects = options.effects?.filter(({ by }) => by !== owner);
  const newest = activeEffects(effects ?? []).at(-1)?.report;
  const shaken = newest && newest.result !== "miss" && (owner === view.you || !view.you);
  const caption = options.hint
    ? html`<span class="report weapon-hint">${options.hint}</span>`
    : html`${covered ? icon("covered") : nothing}<span class="name">${tHtml(...title)}</span>
      ${reportLine(view, lastReport(view, other(owner)))}`;
  return html`<div class="slot ${grid} ${needsOneHit(view, other(owner)) ? "match-point" : ""} ${shaken ? `shaken-${movesBy(view, other(owner)).length % 2}` : ""}" .style=${landingDelay(newest)}><div class="sea">
    <p class="caption">${caption}</p>
    ${board({ grid, label: t(...title), ...options, waters, effects, incoming: owner === view.you })}
    <div class="news-layer">${options.incomingHit ? incomingNews(view, options.incomingHit) : nothing}</div>
  </div></div>`;
}
