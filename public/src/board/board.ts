// The board that placing, the battle, the demo, the review and the TV all use.

import { html, nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { Attempt } from "../game/draft.ts";
import { type NamedShip, shipTypes } from "../game/fleet.ts";
import { axisOf, columnName } from "../game/grid.ts";
import type { Waters } from "../game/waters.ts";
import { boardWording, columnText } from "../i18n/words.ts";
import type { Cell, Sea } from "../protocol.ts";
import { cellRows, knownShips, type Mark } from "./cells.ts";
import { activeEffects, effectCanvas } from "./effect-canvas.ts";
import type { ShotEffect } from "./effect-drawing.ts";
import { BoardInput } from "./input.ts";
import { hull } from "./ships.ts";
import { soundings } from "./soundings.ts";

export type PickedBy = "pointer" | "key";

export interface Board {
  /** Null for a grid that is not ready, so that scripts do not find it. */
  grid: "own" | "enemy" | null;
  label: string;
  waters: Waters;
  flags?: Record<Cell, "pending" | "aimed" | "reached" | "target" | "best" | "hinted">;
  /** Added to the marks that the waters give. */
  marks?: Record<Cell, Mark>;
  /** A ship that is not on the board: previewed, dragged or refused. */
  ghost?: Attempt | null;
  /** Drawn over the cells. */
  overlay?: unknown;
  /** Drawn around the water, which clips the overlay. */
  margin?: unknown;
  /** The shots to animate on this board. */
  effects?: ShotEffect[];
  /** Whether the shots are fired at the viewer. */
  incoming?: boolean;
  /** Whether a tap does something now. */
  active?: boolean;
  onPick?: (cell: Cell, by: PickedBy) => void;
  /** A cell has received the focus. */
  onFocus?: (cell: Cell) => void;
  onHover?: (cell: Cell | null, heldAt?: Cell) => void;
  onDrop?: (from: Cell, to: Cell) => void;
}

const axes = (
  sea: Sea,
) => html`<div class="columns" aria-hidden="true">${axisOf(sea).map((x) => html`<span>${columnText(columnName(x))}</span>`)}</div>
  <div class="rows" aria-hidden="true">${axisOf(sea).map((y) => html`<span>${y + 1}</span>`)}</div>`;

function hulls({ waters, ghost, effects = [] }: Board) {
  const sinking = activeEffects(effects).flatMap(({ report }) => report?.wrecks.map(({ ship }) => ship) ?? []);
  const ghostType = ghost && shipTypes(waters.sea)[ghost.index];
  function classOf({ ship }: NamedShip) {
    if (waters.sunk.includes(ship)) return sinking.includes(ship) ? "wreck sinking" : "wreck";
    return ghost && !ghost.fault && ship === waters.ships[ghost.index] ? "lifted" : "afloat";
  }
  // Keyed by position, so that a new wreck does not redraw the other hulls.
  const drawn = repeat(
    knownShips(waters),
    ({ ship }) => ship,
    (known) => hull(known, known.ship, classOf(known)),
  );
  return html`${drawn}
    ${ghostType ? hull(ghostType, ghost.ship, ghost.fault ? "refused" : "ghost") : nothing}`;
}

function drawBoard(input: BoardInput) {
  const { grid, label, waters, ghost, flags, marks, effects, incoming = false, active, onPick, onDrop } = input.board;
  const cellDeps = [JSON.stringify([waters, flags, marks]), Boolean(onDrop), boardWording()];
  const { size } = waters.sea;
  return html`<div class="board ${active ? "active" : ""}" dir="ltr" translate="no" .style=${`--columns:${size};--rows:${size}`}>
    ${guard([size, boardWording()], () => axes(waters.sea))}
    <div class="water">
      ${guard([JSON.stringify([waters.ships, waters.sunk, ghost])], () => hulls(input.board))}
      <div class="cells" role="grid" data-grid=${grid ?? nothing} aria-label=${label} aria-readonly=${onPick ? nothing : "true"}
        @click=${input} @keydown=${input} @focusin=${input} @pointerdown=${input} @pointermove=${input}
        @pointerup=${input} @pointercancel=${input} @pointerleave=${input} @touchmove=${input} @touchend=${input}>
        ${guard(cellDeps, () => cellRows(input.board))}
      </div>
      ${soundings(waters)}${input.board.overlay}
    </div>
    ${input.board.margin}
    ${effects ? effectCanvas({ board: grid ?? "enemy", size, effects, incoming }) : nothing}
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
