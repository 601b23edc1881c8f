// The parts of placing that the demo shares.

import { html } from "lit-html";
import type { ShipType } from "../game/fleet.ts";
import { newWaters } from "../game/waters.ts";
import { t } from "../i18n/words.ts";
import type { Sea, Ship } from "../protocol.ts";
import { type Board, board } from "./board.ts";
import { shipArt } from "./ships.ts";

export function placingBoard(sea: Sea, ships: Ship[], options?: Partial<Board>) {
  const grid = board({ grid: "own", label: t("sea.own"), waters: newWaters(sea, ships), ...options });
  return html`<div class="slot"><div class="sea">${grid}</div></div>`;
}

/** A preview of the ship that the next tap places, in its current direction. */
export function nextShip(type: ShipType, across: boolean) {
  return html`<div class="next"><span class="ship-preview ${across ? "" : "down"}" .style=${`--w:${type.length}`}>${shipArt(type)}</span>
    <p><b>${t(`ship.${type.kind}`)}</b>
      <small>${t("cells", { count: type.length })} · ${t(across ? "placing.across" : "placing.down")}</small></p></div>`;
}
