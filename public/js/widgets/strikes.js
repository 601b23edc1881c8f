// Shots in the air and landing, drawn over a board. strikes.css moves them.
/** @import { Cell, Seat } from "../wire.js" */
/** @import { Report } from "../game/view.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { cellsOf, positionOf, SIDE } from "../game/grid.js";
import { hull } from "./ships.js";

export const FLIGHT_MS = 240;
const BETWEEN_BLASTS_MS = 70;

/**
 * `report` is null until the server has judged it. `wait` is what was left of its flight then, in milliseconds.
 * @typedef {{ by: Seat, at: Cell, report: Report | null, wait: number }} Strike
 */

/** @param {Cell} cell */
function over(cell) {
  const { x, y } = positionOf(cell);
  return `--x:${x};--y:${y}`;
}

/** From just outside the middle of the board's near edge, or of its far one. @param {Cell} at @param {boolean} incoming */
function shell(at, incoming) {
  const { x, y } = positionOf(at);
  const [across, down] = [(SIDE - 1) / 2 - x, (incoming ? -2 : SIDE + 1) - y];
  const path = `--angle:${Math.atan2(down, across)}rad;--range:${Math.hypot(across, down)};--flight:${FLIGHT_MS}ms`;
  return html`<i class="shell" .style=${`${over(at)};${path}`}></i>`;
}

/** The ship shows whole, blows up from end to end, and goes down onto its wreck. @param {Report & { result: "sunk" }} report */
function sinking(report) {
  const blasts = cellsOf(report.ship).map(
    (cell, index) => html`<i class="flash" .style=${`${over(cell)};--later:${(index + 1) * BETWEEN_BLASTS_MS}ms`}></i>`,
  );
  return html`${hull(report, report.ship, "foundering")}${blasts}`;
}

/** @param {Report} report @param {number} wait */
function landing(report, wait) {
  return html`<div class="landed ${report.result}" .style=${`${over(report.at)};--wait:${wait}ms`}>
    ${report.result === "sunk" ? sinking(report) : html`<i class="flash"></i>`}<i class="wave"></i><i class="spray"></i>
  </div>`;
}

/** @param {Strike[]} strikes @param {boolean} incoming they are fired at the viewer */
export function strikeLayer(strikes, incoming) {
  const drawn = repeat(
    strikes,
    ({ at }) => at,
    ({ at, report, wait }) => html`${shell(at, incoming)}${report ? landing(report, wait) : nothing}`,
  );
  return html`<div class="strikes" aria-hidden="true">${drawn}</div>`;
}
