// The counters beside a sea.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { shipTypes } from "../game/fleet.ts";
import { shapeOf } from "../game/grid.ts";
import { lookIn } from "../game/looks.ts";
import { fleetCells } from "../game/sea.ts";
import { attackBy, nearSeat, type Side, type View } from "../game/view.ts";
import { named, playerName } from "../i18n/names.ts";
import { languageShown, t } from "../i18n/words.ts";
import type { Sea, Seat, Ship } from "../protocol.ts";
import { badge, playerColour } from "../ui/badge.ts";
import { fraction } from "../ui/controls.ts";
import { shipArt } from "./ships.ts";
import { weaponIcon } from "./weapon-icons.ts";

export function presence(side: Side | null) {
  if (!side || side.bot) return nothing;
  const status = side.online ? "online" : "offline";
  const words = t(status, named(side));
  return html`<span class="presence ${status}" title=${words}><span class=${side.online ? "visually-hidden" : ""}>${words}</span></span>`;
}

function playerStatus(view: View, seat: Seat) {
  const side = view[seat];
  if (side?.bot) return html`<small>${t(`level.${side.bot}`)}</small>`;
  if (side?.auto) return html`<small class="auto">${t("clock.auto")}</small>`;
  return seat === view.you ? nothing : presence(side);
}

/** A player's own weapons are on their buttons. */
function weaponsLeft(view: View, seat: Seat) {
  const weapons = view[seat]?.weapons ?? [];
  if (seat === view.you || !weapons.length) return nothing;
  const label = t("score.weapons", { weapons: weapons.map((weapon) => t(`weapon.${weapon}`)).join(t("comma")) });
  return html`<span class="weapons-left" role="img" aria-label=${label} title=${label}>${weapons.map(weaponIcon)}</span>`;
}

export function scoreCard(view: View, seat: Seat) {
  const [{ hits, sunk }, look] = [attackBy(view, seat), lookIn(view, seat)];
  return html`<div class="score ${seat === nearSeat(view) ? "near" : "far"} ${view.to_move === seat ? "moving" : ""}" .style=${playerColour(look)}>
    <p class="who">${badge(look)}<bdi class="name">${playerName(view, seat)}</bdi>
      ${playerStatus(view, seat)}${weaponsLeft(view, seat)}</p>
    <p class="counters"><span>${t("score.hits")} ${fraction(hits.length, fleetCells(view.sea))}</span>
      <span>${t(!view.you ? "score.sunk" : seat === view.you ? "score.sunk.byYou" : "score.sunk.yours")} ${fraction(sunk.length, view.sea.ships.length)}</span></p>
    <p class="meter" .style=${`--share:${hits.length / fleetCells(view.sea)}`}></p>
  </div>`;
}

function fleetItems(sea: Sea, sunk: Ship[]) {
  return shipTypes(sea).map((type, index) => {
    const wrecksOfItsLength = sunk.filter((ship) => shapeOf(ship).length === type.length).length;
    const down = index - sea.ships.indexOf(type.length) < wrecksOfItsLength;
    return html`<li class=${down ? "wreck" : ""} .style=${`--w:${type.length}`}>${shipArt(type)}<span class="visually-hidden">${[
      t(`ship.${type.kind}`),
      t("cells", { count: type.length }),
      t(down ? "cell.sunk" : "score.afloat"),
    ].join(t("comma"))}</span></li>`;
  });
}

/** A fleet's ships, with those that `attacker` has sunk shown as wrecks. */
export function shipsAfloat(view: View, attacker: Seat, label: string) {
  const [{ sea }, { sunk }] = [view, attackBy(view, attacker)];
  const ships = guard([String(sea.ships), String(sunk), languageShown()], () => fleetItems(sea, sunk));
  return html`<div class="fleet-status"><p>${label}</p><ul dir="ltr">${ships}</ul></div>`;
}
