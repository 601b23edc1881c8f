// The parts of placing that the demo shares.
/** @import { Ship } from "../protocol.js" */
/** @import { ShipType } from "../game/fleet.js" */
/** @import { Board } from "./board.js" */
import { html } from "lit-html";
import { NO_ATTACK } from "../game/view.js";
import { t } from "../i18n/words.js";
import { board } from "./board.js";
import { shipArt } from "./ships.js";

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
