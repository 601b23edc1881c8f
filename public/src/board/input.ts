// Taps, drags and keys on one board.
/** @import { Cell } from "../protocol.ts" */
/** @import { Board } from "./board.ts" */
import { cellAt, cellsOf, positionOf, SIDE } from "../game/grid.ts";

/** A finger wobbles this far in a tap. */
const DRAG_THRESHOLD_PX = 8;
/** Anything longer may be a resting thumb, and is the browser's to judge. */
const LONGEST_TAP_MS = 400;

/** @type {Record<string, [number, number]>} */
const MOVES = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-SIDE, 0],
  End: [SIDE, 0],
  PageUp: [0, -SIDE],
  PageDown: [0, SIDE],
};

/** @param {number} x @param {number} y */
function nearestCell(x, y) {
  const clamp = (/** @type {number} */ position) => Math.max(0, Math.min(SIDE - 1, Math.floor(position)));
  return cellAt(clamp(x), clamp(y));
}

/** By position, since a captured pointer's events all go to one element. @param {HTMLElement} grid @param {PointerEvent} event */
function cellUnder(grid, { clientX, clientY }) {
  const { left, top, width, height } = grid.getBoundingClientRect();
  return nearestCell(((clientX - left) / width) * SIDE, ((clientY - top) / height) * SIDE);
}

/** The cell that an event went to, if it went to one. @param {Event} event @returns {Cell | undefined} */
const targetCell = ({ target }) => /** @type {HTMLElement} */ (target).dataset.cell;

/** The listener for all of a grid's events. */
export class BoardInput {
  /** @type {{ pointer: number, from: Cell, x: number, y: number, dragging: boolean } | null} */
  #hold = null;
  /** Null once it has become a scroll or a pinch. @type {PointerEvent | null} */
  #press = null;

  /** @param {Board} board as last drawn */
  constructor(board) {
    this.board = board;
  }

  /** @param {Event} event */
  handleEvent(event) {
    const grid = /** @type {HTMLElement} */ (event.currentTarget);
    if (event.type.startsWith("pointer")) return this.#onPointer(grid, /** @type {PointerEvent} */ (event));
    // Left alone, Chrome takes a quick drag for a fling, and swallows the next tap to stop it.
    if (event.type === "touchmove") return this.#hold?.dragging && event.preventDefault();
    const cell = targetCell(event);
    if (!cell) return;
    if (event.type === "touchend") return this.#onLift(/** @type {TouchEvent} */ (event));
    if (event instanceof KeyboardEvent) this.#onKey(grid, event, cell);
    else if (event.type === "focusin") this.#onFocus(grid, /** @type {HTMLElement} */ (event.target), cell);
    else this.board.onPick?.(cell);
  }

  /** A shot leaves as the finger lifts. The browser's own click comes a frame or two later. @param {TouchEvent} event */
  #onLift(event) {
    const [press, lift] = [this.#press, event.changedTouches[0]];
    if (this.board.onHover || !press || !lift || !event.cancelable || event.touches.length) return;
    const moved = Math.hypot(lift.clientX - press.clientX, lift.clientY - press.clientY);
    if (moved > DRAG_THRESHOLD_PX || event.timeStamp - press.timeStamp > LONGEST_TAP_MS) return;
    event.preventDefault();
    event.target?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  }

  /** The grid's one tab stop follows the focus, with no draw. @param {HTMLElement} grid @param {HTMLElement} element @param {Cell} cell */
  #onFocus(grid, element, cell) {
    grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    element.tabIndex = 0;
    this.board.onReach?.(cell);
  }

  /** @param {HTMLElement} grid @param {KeyboardEvent} event @param {Cell} cell */
  #onKey(grid, event, cell) {
    const move = MOVES[event.key];
    if (event.altKey || event.metaKey || !(move || event.key === "Enter" || event.key === " ")) return;
    const { x, y } = positionOf(cell);
    const next = move ? nearestCell(x + move[0], y + move[1]) : cell;
    // A television's remote has only arrows, so at the edge they are the browser's, to lead out of the grid.
    if (next === cell && event.key.startsWith("Arrow")) return;
    event.preventDefault();
    if (!move) return event.repeat ? undefined : this.board.onPick?.(cell);
    /** @type {HTMLElement | null} */ (grid.querySelector(`[data-cell="${next}"]`))?.focus();
    this.board.onHover?.(next);
  }

  /** @param {HTMLElement} grid @param {PointerEvent} event */
  #onPointer(grid, event) {
    const { onHover, onDrop, sea } = this.board;
    if (event.type === "pointerdown") this.#press = event.isPrimary ? event : null;
    if (event.type === "pointercancel") this.#press = null;
    if (!onHover || !event.isPrimary) return;
    const cell = cellUnder(grid, event);
    const held = this.#hold?.pointer === event.pointerId ? this.#hold : null;
    const onShip = onDrop && sea.ships.flatMap(cellsOf).includes(targetCell(event) ?? "");
    if (event.type === "pointerdown") {
      const hold = { pointer: event.pointerId, from: cell, x: event.clientX, y: event.clientY, dragging: false };
      this.#hold = onShip && event.button === 0 ? hold : null;
      if (!this.#hold) onHover(cell);
    } else if (event.type !== "pointermove") {
      this.#hold = null;
      onHover(null);
      if (event.type === "pointerup" && held?.dragging) onDrop?.(held.from, cell);
    } else if (held) {
      held.dragging ||=
        cell !== held.from && Math.hypot(event.clientX - held.x, event.clientY - held.y) > DRAG_THRESHOLD_PX;
      if (!held.dragging) return;
      // This also sends the click that ends the drag to the grid, where it is no tap on a cell.
      grid.setPointerCapture(event.pointerId);
      onHover(cell, held.from);
    } else if (event.pointerType === "mouse") {
      onHover(onShip ? null : cell);
    }
  }
}
