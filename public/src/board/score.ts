// The counters beside a sea.
/** @import { Seat } from "../protocol.ts" */
/** @import { Side, View } from "../game/decode.ts" */
/** @import { Attack } from "../game/view.ts" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { FLEET_CELLS, SHIP_TYPES, withTypes } from "../game/fleet.ts";
import { attackBy, nearSeat } from "../game/view.ts";
import { playerName } from "../i18n/names.ts";
import { languageShown, t } from "../i18n/words.ts";
import { fraction } from "../ui/controls.ts";
import { shipArt } from "./ships.ts";

/** @param {Side | null} side */
export function presence(side) {
  if (!side || side.bot) return nothing;
  const status = side.online ? "online" : "offline";
  return html`<span class="presence ${status}" title=${t(status)}><span class=${side.online ? "unseen" : ""}>${t(status)}</span></span>`;
}

/** @param {View} view @param {Seat} seat */
function whoPlays(view, seat) {
  const side = view[seat];
  if (side?.bot) return html`<small>${t(`level.${side.bot}`)}</small>`;
  if (side?.auto) return html`<small class="auto">${t("clock.auto")}</small>`;
  return seat === view.you ? nothing : presence(side);
}

/** @param {View} view @param {Seat} seat */
export function scoreCard(view, seat) {
  const { hits, sunk } = attackBy(view, seat);
  return html`<div class="score ${seat === nearSeat(view) ? "near" : "far"} ${view.to_move === seat ? "moving" : ""}">
    <p class="who"><bdi class="name">${playerName(view, seat)}</bdi>
      ${whoPlays(view, seat)}</p>
    <p class="counters"><span>${t("score.hits")} ${fraction(hits.length, FLEET_CELLS)}</span>
      <span>${t("score.sunk")} ${fraction(sunk.length, SHIP_TYPES.length)}</span></p>
    <p class="meter" .style=${`--share:${hits.length / FLEET_CELLS}`}></p>
  </div>`;
}

/** @param {Attack["sunk"]} sunk */
function rosterItems(sunk) {
  const gone = withTypes(sunk).map(({ kind }) => kind);
  return SHIP_TYPES.map((type) => {
    const down = gone.includes(type.kind);
    return html`<li class=${down ? "wreck" : ""} .style=${`--w:${type.length}`}>${shipArt(type)}<span class="unseen">${[
      t(`ship.${type.kind}`),
      t("cells", { count: type.length }),
      t(down ? "cell.sunk" : "score.afloat"),
    ].join(t("comma"))}</span></li>`;
  });
}

/** The ships that an attack has yet to sink, and those it has. @param {Attack} attack @param {string} label */
export function shipsAfloat({ sunk }, label) {
  const ships = guard([String(sunk), languageShown()], () => rosterItems(sunk));
  return html`<div class="roster"><p>${label}</p><ul dir="ltr">${ships}</ul></div>`;
}
