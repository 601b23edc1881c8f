// The parts of placing that the demo shares.
/** @import { Ship } from "../protocol.ts" */
/** @import { ShipType } from "../game/fleet.ts" */
/** @import { Board } from "./board.ts" */
import { html } from "lit-html";
import { NO_ATTACK } from "../game/view.ts";
import { t } from "../i18n/words.ts";
import { board } from "./board.ts";
import { shipArt } from "./ships.ts";

/** @param {Ship[]} ships @param {Partial<Board>} [options] */
export function placingBoard(ships, options) {
  const waters = board({ grid: "own", label: t("sea.own"), sea: { ...NO_ATTACK, ships }, ...options });
  return html`<div class="slot"><div class="sea">${waters}</div></div>`;
}

/** The ship that the next tap places, lying as it will. @param {ShipType} type @param {boolean} across */
export function nextShip(type, across) {
  return html`<div class="next"><span class="dock ${across ? "" : "down"}" .style=${`--w:${type.length}`}>${shipArt(type)}</span>
    <p><b>${t(`ship.${type.kind}`)}</b>
      <small>${t("cells", { count: type.length })} · ${t(across ? "placing.across" : "placing.down")}</small></p></div>`;
}
