// The one board: for placing, battle, the demo, the review and the big screen.
/** @import { Cell, Ship } from "../wire.js" */
/** @import { Attempt } from "../game/draft.js" */
/** @import { ShipType } from "../game/fleet.js" */
/** @import { Sea } from "../game/view.js" */
import { html, nothing } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";
import { keyed } from "lit-html/directives/keyed.js";
import { SHIP_TYPES, withTypes } from "../game/fleet.js";
import { AXIS, cellAt, cellsOf, columnName, shapeOf, sidesOf } from "../game/grid.js";
import { t } from "../text/words.js";
import { BoardInput } from "./board-input.js";
import { shipArt } from "./ships.js";

/**
 * @typedef {object} Board
 * @property {"own" | "enemy"} grid
 * @property {string} label
 * @property {Sea} sea
 * @property {Record<Cell, "pending" | "aimed" | "target" | "best">} [flags]
 * @property {Attempt | null} [ghost] a ship that is not on the board: previewed, dragged or refused
 * @property {boolean} [active] whether a tap does something now
 * @property {(cell: Cell) => void} [onPick]
 * @property {(cell: Cell) => void} [onReach] the focus has come to this cell
 * @property {(cell: Cell | null, heldAt?: Cell) => void} [onHover]
 * @property {(from: Cell, to: Cell) => void} [onDrop]
 */

/** @param {ShipType} type @param {Ship} ship @param {string} look */
export function hull(type, ship, look) {
  const { x, y, length, across } = shapeOf(ship);
  const place = `--x:${x};--y:${y};--w:${across ? length : 1};--h:${across ? 1 : length}`;
  // Keyed, so that a ship that moves or sinks plays its animation.
  return keyed(ship + look, html`<div class="berth ${look}" .style=${place}>${shipArt(type, across)}</div>`);
}

/** Wrecks are named first, so that both players give a sunk ship of 3 the same name. @param {Sea} sea */
const knownShips = ({ ships, sunk }) => withTypes([...new Set([...sunk, ...ships])]);

/** @param {Board} options @param {Cell} cursor */
function cellDrawer({ sea, flags = {}, onDrop }, cursor) {
  const kinds = new Map(knownShips(sea).flatMap(({ ship, kind }) => cellsOf(ship).map((cell) => [cell, kind])));
  const [wrecked, ruledOut] = [sea.sunk.flatMap(cellsOf), sea.sunk.flatMap(sidesOf)];

  /** @param {Cell} cell @returns {"empty" | "ship" | "miss" | "hit" | "sunk"} */
  function stateOf(cell) {
    if (wrecked.includes(cell)) return "sunk";
    if (sea.shots.includes(cell)) return sea.hits.includes(cell) ? "hit" : "miss";
    return kinds.has(cell) ? "ship" : "empty";
  }

  return (/** @type {Cell} */ cell) => {
    const [status, kind, flag] = [stateOf(cell), kinds.get(cell), flags[cell]];
    const [dim, last] = [status === "empty" && ruledOut.includes(cell), !flag && cell === sea.shots.at(-1)];
    const words = [
      cell,
      t(dim ? "cell.ruledOut" : `cell.${status}`),
      kind && t(`ship.${kind}`),
      flag && t(`cell.${flag}`),
    ];
    const classes = ["cell", dim && "dim", last && "last", flag, kind && onDrop && "grip"];
    return html`<div role="gridcell" class=${classes.filter(Boolean).join(" ")} data-cell=${cell} data-state=${status}
      tabindex=${cell === cursor ? 0 : -1} aria-label=${words.filter(Boolean).join(t("comma"))}></div>`;
  };
}

/** @param {BoardInput} input */
function drawBoard(input) {
  const { grid, label, sea, ghost, active, onPick } = input.board;
  const cell = cellDrawer(input.board, input.cursor);
  const ghostType = ghost && SHIP_TYPES[ghost.index];
  /** @param {ShipType & { ship: Ship }} known */
  const lookOf = ({ ship, kind }) =>
    sea.sunk.includes(ship) ? "wreck" : kind === ghostType?.kind && !ghost?.fault ? "lifted" : "afloat";
  return html`<div class="board ${active ? "active" : ""}" dir="ltr" translate="no">
    <div class="columns" aria-hidden="true">${AXIS.map((x) => html`<span>${columnName(x)}</span>`)}</div>
    <div class="rows" aria-hidden="true">${AXIS.map((y) => html`<span>${y + 1}</span>`)}</div>
    <div class="water">
      ${knownShips(sea).map((known) => hull(known, known.ship, lookOf(known)))}
      ${ghostType ? hull(ghostType, ghost.ship, ghost.fault ? "refused" : "ghost") : nothing}
      <div class="cells" role="grid" data-grid=${grid} aria-label=${label} aria-readonly=${onPick ? nothing : "true"}
        @click=${input} @keydown=${input} @focusin=${input} @pointerdown=${input} @pointermove=${input}
        @pointerup=${input} @pointercancel=${input} @pointerleave=${input} @touchmove=${input}>
        ${AXIS.map((y) => html`<div role="row">${AXIS.map((x) => cell(cellAt(x, y)))}</div>`)}
      </div>
    </div>
  </div>`;
}

/** lit-html keeps one of these for each board on screen, so each has a cursor and a drag of its own. */
class BoardDirective extends AsyncDirective {
  /** @type {BoardInput | undefined} */
  #input;

  /** @param {Board} options @returns {unknown} */
  render(options) {
    this.#input ??= new BoardInput(options, () => this.#input && this.setValue(drawBoard(this.#input)));
    this.#input.board = options;
    return drawBoard(this.#input);
  }
}

export const board = directive(BoardDirective);
