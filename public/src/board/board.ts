// The board that placing, the battle, the demo, the review and the TV all use.

import { html, nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { Attempt } from "../game/draft.ts";
import { SHIP_TYPES, type ShipType } from "../game/fleet.ts";
import { AXIS, columnName } from "../game/grid.ts";
import type { Sea } from "../game/view.ts";
import { languageShown } from "../i18n/words.ts";
import type { Cell, Ship } from "../protocol.ts";
import { cellRows, knownShips } from "./cells.ts";
import { activeEffects, effectCanvas } from "./effect-canvas.ts";
import type { ShotEffect } from "./effect-drawing.ts";
import { BoardInput } from "./input.ts";
import { hull } from "./ships.ts";

export interface Board {
  grid: "own" | "enemy";
  label: string;
  sea: Sea;
  flags?: Record<Cell, "pending" | "aimed" | "target" | "best">;
  /** A ship that is not on the board: previewed, dragged or refused. */
  ghost?: Attempt | null;
  /** The shots to animate on this board. */
  effects?: ShotEffect[];
  /** Whether the shots are fired at the viewer. */
  incoming?: boolean;
  /** Whether a tap does something now. */
  active?: boolean;
  onPick?: (cell: Cell) => void;
  /** A cell has received the focus. */
  onFocus?: (cell: Cell) => void;
  onHover?: (cell: Cell | null, heldAt?: Cell) => void;
  onDrop?: (from: Cell, to: Cell) => void;
}

const AXES = html`<div class="columns" aria-hidden="true">${AXIS.map((x) => html`<span>${columnName(x)}</span>`)}</div>
  <div class="rows" aria-hidden="true">${AXIS.map((y) => html`<span>${y + 1}</span>`)}</div>`;

function hulls({ sea, ghost, effects = [] }: Board) {
  const sinking = activeEffects(effects).flatMap(({ report }) => (report?.result === "sunk" ? report.ship : []));
  const ghostType = ghost && SHIP_TYPES[ghost.index];
  function classOf({ ship, kind }: ShipType & { ship: Ship }) {
    if (sea.sunk.includes(ship)) return sinking.includes(ship) ? "wreck sinking" : "wreck";
    return kind === ghostType?.kind && !ghost?.fault ? "lifted" : "afloat";
  }
  // Keyed by position, so that a new wreck does not redraw the other hulls.
  const drawn = repeat(
    knownShips(sea),
    ({ ship }) => ship,
    (known) => hull(known, known.ship, classOf(known)),
  );
  return html`${drawn}
    ${ghostType ? hull(ghostType, ghost.ship, ghost.fault ? "refused" : "ghost") : nothing}`;
}

function drawBoard(input: BoardInput) {
  const { grid, label, sea, ghost, flags, effects, incoming = false, active, onPick, onDrop } = input.board;
  const cellDeps = [JSON.stringify([sea, flags]), Boolean(onDrop), languageShown()];
  return html`<div class="board ${active ? "active" : ""}" dir="ltr" translate="no">
    ${guard([], () => AXES)}
    <div class="water">
      ${guard([JSON.stringify([sea.ships, sea.sunk, ghost])], () => hulls(input.board))}
      <div class="cells" role="grid" data-grid=${grid} aria-label=${label} aria-readonly=${onPick ? nothing : "true"}
        @click=${input} @keydown=${input} @focusin=${input} @pointerdown=${input} @pointermove=${input}
        @pointerup=${input} @pointercancel=${input} @pointerleave=${input} @touchmove=${input} @touchend=${input}>
        ${guard(cellDeps, () => cellRows(input.board))}
      </div>
    </div>
    ${effects ? effectCanvas(grid, effects, incoming) : nothing}
  </div>`;
}

/** lit-html keeps one of these for each board on screen, so each has a drag of its own. */
class BoardDirective extends Directive {
  #input: BoardInput | undefined;

  render(options: Board): unknown {
    this.#input ??= new BoardInput(options);
    this.#input.board = options;
    return drawBoard(this.#input);
  }
}

export const board = directive(BoardDirective);
