// One player's waters, under a caption that reports the last shot.

import { html, nothing } from "lit-html";
import type { View } from "../game/decode.ts";
import { fleetIsElsewhere } from "../game/seats.ts";
import type { Report } from "../game/view.ts";
import { lastReport, nearSeat, needsOneHit, other, seaOf } from "../game/view.ts";
import { nameOf } from "../i18n/names.ts";
import { reportText } from "../i18n/phrases.ts";
import type { Phrase } from "../i18n/words.ts";
import { rich, t } from "../i18n/words.ts";
import type { Seat } from "../protocol.ts";
import { icon } from "../ui/icons.ts";
import type { Board } from "./board.ts";
import { board } from "./board.ts";
import { playing } from "./effect-canvas.ts";

/** `cover` hides the viewer's own ships. `blow` is a hit on the viewer, which this caption reports before its own news. */
export type SeaOptions = Partial<Board> & { cover?: boolean; blow?: Report | null; title?: Phrase };

/** It has no coordinate, which would be looked for on the grid under it. */
function blowLine(view: View, by: Seat, blow: Report) {
  return html`<span class="report blow">${blow.result === "hit" ? t("result.struck") : reportText(view, by, blow)}</span>`;
}

function reportLine(view: View, by: Seat, report: Report | null) {
  if (!report) return nothing;
  const hurts = report.result !== "miss" && other(by) === view.you && view.phase === "battle";
  const result = reportText(view, by, report);
  // A wreck needs no coordinate, and a small map has no room for both.
  const words = report.result === "sunk" ? result : rich("result.at", { cell: report.at, result });
  return html`<span class="report ${hurts ? "blow" : report.result}">${words}</span>`;
}

export function seaPanel(view: View, owner: Seat, options: SeaOptions = {}) {
  const grid = owner === nearSeat(view) ? "own" : "enemy";
  const title: Phrase =
    options.title ?? (view.you ? [`sea.${grid}`] : ["sea.of", { name: nameOf(view[other(owner)]) }]);
  const covered = owner === view.you && (options.cover || (fleetIsElsewhere(view) && !view[owner]?.shown));
  const known = options.sea ?? seaOf(view, owner);
  const sea = covered ? { ...known, ships: [] } : known;
  const strikes = options.strikes?.filter(({ by }) => by !== owner);
  const newest = playing(strikes ?? []).at(-1)?.report;
  const shaken = newest && newest.result !== "miss" && (owner === view.you || !view.you);
  return html`<div class="slot ${grid} ${needsOneHit(view, other(owner)) ? "brink" : ""} ${shaken ? `shaken-${known.hits.length % 2}` : ""}"><div class="sea">
    <p class="caption">${covered ? icon("covered") : nothing}<span class="name">${rich(...title)}</span>
      ${options.blow ? blowLine(view, owner, options.blow) : reportLine(view, other(owner), lastReport(known))}</p>
    ${board({ grid, label: t(...title), ...options, sea, strikes, incoming: owner === view.you })}
  </div></div>`;
}
