// A sea with its caption, and the counters beside it.
/** @import { Seat } from "../wire.js" */
/** @import { Side, View } from "../game/known.js" */
/** @import { Attack } from "../game/view.js" */
/** @import { Board } from "./board.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { FLEET_CELLS, SHIP_TYPES, withTypes } from "../game/fleet.js";
import { shapeOf } from "../game/grid.js";
import { fleetIsElsewhere } from "../game/seats.js";
import { attackBy, lastReport, nearSeat, other, seaOf } from "../game/view.js";
import { nameOf, playerName, reportText } from "../text/phrases.js";
import { rich, t } from "../text/words.js";
import { board } from "./board.js";
import { fraction } from "./controls.js";
import { icon } from "./icons.js";
import { shipArt } from "./ships.js";

/** `cover` hides the viewer's own ships. @typedef {Partial<Board> & { cover?: boolean }} SeaOptions */

/** @param {View} view @param {Seat} owner @param {SeaOptions} [options] */
export function seaPanel(view, owner, options = {}) {
  const grid = owner === nearSeat(view) ? "own" : "enemy";
  /** @type {import("../text/words.js").Phrase} */
  const title = view.you ? [`sea.${grid}`] : ["sea.of", { name: nameOf(view[other(owner)]) }];
  const covered = owner === view.you && (options.cover || (fleetIsElsewhere(view) && !view[owner]?.shown));
  const known = options.sea ?? seaOf(view, owner);
  const report = lastReport(known);
  const lost = owner === view.you && report?.result === "sunk";
  const news = lost ? t("result.lostShip", { ship: t(`ship.${report.kind}`) }) : report && reportText(report);
  const wreck = report?.result === "sunk" && view.phase === "battle" && known.sunk.at(-1);
  // Beside the wreck, never over it.
  const ribbonAt = wreck && shapeOf(wreck).y < 4 ? "low" : "high";
  return html`<div class="slot ${grid}"><div class="sea">
    <p class="caption">${covered ? icon("covered") : nothing}<span class="name">${rich(...title)}</span>
      ${report ? html`<span class="report ${report.result}"><bdi>${report.at}</bdi> <span>${news}</span></span>` : nothing}</p>
    ${board({ grid, label: t(...title), ...options, sea: covered ? { ...known, ships: [] } : known })}
    ${wreck ? keyed(wreck, html`<p class="ribbon ${ribbonAt} ${lost ? "lost" : ""}" aria-hidden="true">${news}</p>`) : nothing}
  </div></div>`;
}

/** @param {Side | null} side */
export function presence(side) {
  if (!side || side.bot) return nothing;
  const status = side.online ? "online" : "offline";
  return html`<span class="presence ${status}" title=${t(status)}><span class=${side.online ? "unseen" : ""}>${t(status)}</span></span>`;
}

/** @param {View} view @param {Seat} seat */
export function scoreCard(view, seat) {
  const { hits, sunk } = attackBy(view, seat);
  const level = view[seat]?.bot;
  return html`<div class="score ${seat === nearSeat(view) ? "near" : "far"} ${view.to_move === seat ? "moving" : ""}">
    <p class="who"><bdi class="name">${playerName(view, seat)}</bdi>
      ${level ? html`<small>${t(`level.${level}`)}</small>` : seat === view.you ? nothing : presence(view[seat])}</p>
    <p class="counters"><span>${t("score.hits")} ${fraction(hits.length, FLEET_CELLS)}</span>
      <span>${t("score.sunk")} ${fraction(sunk.length, SHIP_TYPES.length)}</span></p>
  </div>`;
}

/** The ships that an attack has yet to sink, and those it has. @param {Attack} attack @param {string} label */
export function shipsAfloat({ sunk }, label) {
  const gone = withTypes(sunk).map(({ kind }) => kind);
  const ships = SHIP_TYPES.map((type) => {
    const down = gone.includes(type.kind);
    return html`<li class=${down ? "wreck" : ""} .style=${`--w:${type.length}`}>${shipArt(type)}<span class="unseen">${[
      t(`ship.${type.kind}`),
      t("cells", { count: type.length }),
      t(down ? "cell.sunk" : "score.afloat"),
    ].join(t("comma"))}</span></li>`;
  });
  return html`<div class="roster"><p>${label}</p><ul dir="ltr">${ships}</ul></div>`;
}
