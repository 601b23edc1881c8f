// A board's hundred cells. A shot changes one or two, so only the rows that differ are drawn again.
/** @import { Cell } from "../protocol.ts" */
/** @import { ShipType } from "../game/fleet.ts" */
/** @import { Sea } from "../game/view.ts" */
/** @import { Board } from "./board.ts" */
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { withTypes } from "../game/fleet.ts";
import { AXIS, cellAt, cellsOf, sidesOf } from "../game/grid.ts";
import { languageShown, t } from "../i18n/words.ts";

/**
 * How a cell differs from open water.
 * @typedef {object} Mark
 * @property {"ship" | "miss" | "hit" | "sunk"} [state]
 * @property {ShipType["kind"]} [kind]
 * @property {boolean} [ruledOut] it is untried, and beside a wreck
 * @property {boolean} [last]
 * @property {NonNullable<Board["flags"]>[Cell]} [flag]
 * @property {boolean} [grip]
 */

const ROWS = AXIS.map((y) => AXIS.map((x) => cellAt(x, y)));

/** Wrecks are named first, so that both players give a sunk ship of 3 the same name. @param {Sea} sea */
export const knownShips = ({ ships, sunk }) => withTypes([...new Set([...sunk, ...ships])]);

/** @param {Sea} sea @returns {Record<Cell, Mark>} */
export function marksOn(sea) {
  /** @type {Record<Cell, Mark>} */
  const marks = {};
  for (const cell of sea.sunk.flatMap(sidesOf)) marks[cell] = { ruledOut: true };
  for (const cell of sea.shots) marks[cell] = { state: "miss" };
  for (const cell of sea.hits) marks[cell] = { state: "hit" };
  for (const { ship, kind } of knownShips(sea))
    for (const cell of cellsOf(ship))
      marks[cell] = { kind, state: sea.sunk.includes(ship) ? "sunk" : (marks[cell]?.state ?? "ship") };
  return marks;
}

/** @param {Board} board */
function marksOf({ sea, flags = {}, onDrop }) {
  const marks = marksOn(sea);
  /** @param {Cell} cell @param {Mark} more */
  const add = (cell, more) => Object.assign(marks, { [cell]: { ...marks[cell], ...more } });
  const last = sea.shots.at(-1);
  if (last && !flags[last]) add(last, { last: true });
  for (const [cell, flag] of Object.entries(flags)) add(cell, { flag });
  if (onDrop) for (const cell of sea.ships.flatMap(cellsOf)) add(cell, { grip: true });
  return marks;
}

/** @param {Cell} cell @param {Mark} mark */
function drawCell(cell, { state, kind, ruledOut, last, flag, grip }) {
  const words = [
    cell,
    t(`cell.${ruledOut ? "ruledOut" : (state ?? "empty")}`),
    kind && t(`ship.${kind}`),
    flag && t(`cell.${flag}`),
  ];
  const classes = ["cell", ruledOut && "dim", last && "last", flag, grip && "grip"];
  return html`<div role="gridcell" class=${classes.filter(Boolean).join(" ")} data-cell=${cell} data-state=${state ?? "empty"}
    tabindex=${cell === "A1" ? 0 : -1} aria-label=${words.filter(Boolean).join(t("comma"))}></div>`;
}

/** The tab stop starts at the first cell, and the board's input moves it. @param {Board} board */
export function cellRows(board) {
  const marks = marksOf(board);
  return ROWS.map((row) =>
    guard(
      [languageShown(), JSON.stringify(row.map((cell) => marks[cell]))],
      () => html`<div role="row">${row.map((cell) => drawCell(cell, marks[cell] ?? {}))}</div>`,
    ),
  );
}
