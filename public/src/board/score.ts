// The counters beside a sea.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { SHIP_TYPES, withTypes } from "../game/fleet.ts";
import { type Attack, attackBy, nearSeat, type Side, type View } from "../game/view.ts";
import { playerName } from "../i18n/names.ts";
import { languageShown, t } from "../i18n/words.ts";
import { FLEET_CELLS, type Seat } from "../protocol.ts";
import { fraction } from "../ui/controls.ts";
import { shipArt } from "./ships.ts";

export function presence(side: Side | null) {
  if (!side || side.bot) return nothing;
  const status = side.online ? "online" : "offline";
  return html`<span class="presence ${status}" title=${t(status)}><span class=${side.online ? "visually-hidden" : ""}>${t(status)}</span></span>`;
}

function playerStatus(view: View, seat: Seat) {
  const side = view[seat];
  if (side?.bot) return html`<small>${t(`level.${side.bot}`)}</small>`;
  if (side?.auto) return html`<small class="auto">${t("clock.auto")}</small>`;
  return seat === view.you ? nothing : presence(side);
}

export function scoreCard(view: View, seat: Seat) {
  const { hits, sunk } = attackBy(view, seat);
  return html`<div class="score ${seat === nearSeat(view) ? "near" : "far"} ${view.to_move === seat ? "moving" : ""}">
    <p class="who"><bdi class="name">${playerName(view, seat)}</bdi>
      ${playerStatus(view, seat)}</p>
    <p class="counters"><span>${t("score.hits")} ${fraction(hits.length, FLEET_CELLS)}</span>
      <span>${t("score.sunk")} ${fraction(sunk.length, SHIP_TYPES.length)}</span></p>
    <p class="meter" .style=${`--share:${hits.length / FLEET_CELLS}`}></p>
  </div>`;
}

function fleetItems(sunk: Attack["sunk"]) {
  const gone = withTypes(sunk).map(({ kind }) => kind);
  return SHIP_TYPES.map((type) => {
    const down = gone.includes(type.kind);
    return html`<li class=${down ? "wreck" : ""} .style=${`--w:${type.length}`}>${shipArt(type)}<span class="visually-hidden">${[
      t(`ship.${type.kind}`),
      t("cells", { count: type.length }),
      t(down ? "cell.sunk" : "score.afloat"),
    ].join(t("comma"))}</span></li>`;
  });
}

/** The five ships, with those that this attack has sunk shown as wrecks. */
export function shipsAfloat({ sunk }: Attack, label: string) {
  const ships = guard([String(sunk), languageShown()], () => fleetItems(sunk));
  return html`<div class="fleet-status"><p>${label}</p><ul dir="ltr">${ships}</ul></div>`;
}
