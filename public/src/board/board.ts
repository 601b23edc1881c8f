// The one board: for placing, battle, the demo, the review and the big screen.
/** @import { Cell, Ship } from "../protocol.ts" */
/** @import { Attempt } from "../game/draft.ts" */
/** @import { ShipType } from "../game/fleet.ts" */
/** @import { Sea } from "../game/view.ts" */
/** @import { Strike } from "./effect-drawing.ts" */
import { html, nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { SHIP_TYPES } from "../game/fleet.ts";
import { AXIS, columnName } from "../game/grid.ts";
import { languageShown } from "../i18n/words.ts";
import { BoardInput } from "./input.ts";
import { cellRows, knownShips } from "./cells.ts";
import { hull } from "./ships.ts";
import { playing, strikeLayer } from "./effect-canvas.ts";

/**
 * @typedef {object} Board
 * @property {"own" | "enemy"} grid
 * @property {string} label
 * @property {Sea} sea
 * @property {Record<Cell, "pending" | "aimed" | "target" | "best">} [flags]
 * @property {Attempt | null} [ghost] a ship that is not on the board: previewed, dragged or refused
 * @property {Strike[]} [strikes] the shots that this page has seen fired at it
 * @property {boolean} [incoming] they are fired at the viewer
 * @property {boolean} [active] whether a tap does something now
 * @property {(cell: Cell) => void} [onPick]
 * @property {(cell: Cell) => void} [onReach] the focus has come to this cell
 * @property {(cell: Cell | null, heldAt?: Cell) => void} [onHover]
 * @property {(from: Cell, to: Cell) => void} [onDrop]
 */

const AXES = html`<div class="columns" aria-hidden="true">${AXIS.map((x) => html`<span>${columnName(x)}</span>`)}</div>
  <div class="rows" aria-hidden="true">${AXIS.map((y) => html`<span>${y + 1}</span>`)}</div>`;

/** @param {Board} board */
function hulls({ sea, ghost, strikes = [] }) {
  const going = playing(strikes).flatMap(({ report }) => (report?.result === "sunk" ? report.ship : []));
  const ghostType = ghost && SHIP_TYPES[ghost.index];
  /** @param {ShipType & { ship: Ship }} known */
  function lookOf({ ship, kind }) {
    if (sea.sunk.includes(ship)) return going.includes(ship) ? "wreck sinking" : "wreck";
    return kind === ghostType?.kind && !ghost?.fault ? "lifted" : "afloat";
  }
  // By place, so that a new wreck leaves the other hulls alone.
  const drawn = repeat(
    knownShips(sea),
    ({ ship }) => ship,
    (known) => hull(known, known.ship, lookOf(known)),
  );
  return html`${drawn}
    ${ghostType ? hull(ghostType, ghost.ship, ghost.fault ? "refused" : "ghost") : nothing}`;
}

/** @param {BoardInput} input */
function drawBoard(input) {
  const { grid, label, sea, ghost, flags, strikes, incoming = false, active, onPick, onDrop } = input.board;
  const marked = [JSON.stringify([sea, flags]), Boolean(onDrop), languageShown()];
  return html`<div class="board ${active ? "active" : ""}" dir="ltr" translate="no">
    ${guard([], () => AXES)}
    <div class="water">
      ${guard([JSON.stringify([sea.ships, sea.sunk, ghost])], () => hulls(input.board))}
      <div class="cells" role="grid" data-grid=${grid} aria-label=${label} aria-readonly=${onPick ? nothing : "true"}
        @click=${input} @keydown=${input} @focusin=${input} @pointerdown=${input} @pointermove=${input}
        @pointerup=${input} @pointercancel=${input} @pointerleave=${input} @touchmove=${input} @touchend=${input}>
        ${guard(marked, () => cellRows(input.board))}
      </div>
    </div>
    ${strikes ? strikeLayer(grid, strikes, incoming) : nothing}
  </div>`;
}

/** lit-html keeps one of these for each board on screen, so each has a drag of its own. */
class BoardDirective extends Directive {
  /** @type {BoardInput | undefined} */
  #input;

  /** @param {Board} options @returns {unknown} */
  render(options) {
    this.#input ??= new BoardInput(options);
    this.#input.board = options;
    return drawBoard(this.#input);
  }
}

export const board = directive(BoardDirective);
