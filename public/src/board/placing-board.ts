// The parts of placing that the demo shares.

import { html } from "lit-html";
import type { ShipType } from "../game/fleet.ts";
import { NO_ATTACK } from "../game/view.ts";
import { t } from "../i18n/words.ts";
import type { Ship } from "../protocol.ts";
import { type Board, board } from "./board.ts";
import { shipArt } from "./ships.ts";

export function placingBoard(ships: Ship[], options?: Partial<Board>) {
  const waters = board({ grid: "own", label: t("sea.own"), sea: { ...NO_ATTACK, ships }, ...options });
  return html`<div class="slot"><div class="sea">${waters}</div></div>`;
}

/** A preview of the ship that the next tap places, in its current direction. */
export function nextShip(type: ShipType, across: boolean) {
  return html`<div class="next"><span class="ship-preview ${across ? "" : "down"}" .style=${`--w:${type.length}`}>${shipArt(type)}</span>
    <p><b>${t(`ship.${type.kind}`)}</b>
      <small>${t("cells", { count: type.length })} · ${t(across ? "placing.across" : "placing.down")}</small></p></div>`;
}
