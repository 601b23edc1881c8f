// Taps, drags and keys on one board.

import { cellAt, cellsOf, positionOf } from "../game/grid.ts";
import type { Cell } from "../protocol.ts";
import type { Board } from "./board.ts";

/** A finger may move this far and still count as a tap. */
export const DRAG_THRESHOLD_PX = 8;
/** A longer press may be a resting thumb, so the browser decides whether it is a click. */
const MAX_TAP_MS = 400;

const MOVES: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

function nearestCell(size: number, x: number, y: number) {
  const clamp = (position: number) => Math.max(0, Math.min(size - 1, Math.floor(position)));
  return cellAt(clamp(x), clamp(y));
}

/** Uses the pointer's position, since a captured pointer's events all go to one element. */
function cellUnder(grid: HTMLElement, size: number, { clientX, clientY }: PointerEvent) {
  const { left, top, width, height } = grid.getBoundingClientRect();
  return nearestCell(size, ((clientX - left) / width) * size, ((clientY - top) / height) * size);
}

/** The cell of any grid that is drawn at this point of the screen. */
export const cellAtPoint = ({ x, y }: { x: number; y: number }) =>
  (document.elementFromPoint(x, y) as HTMLElement | null)?.dataset.cell;

const targetCell = ({ target }: Event): Cell | undefined => (target as HTMLElement).dataset.cell;

/** The listener for all of a grid's events. */
export class BoardInput {
  board: Board;
  #drag: { pointer: number; from: Cell; x: number; y: number; dragging: boolean } | null = null;
  /** The `pointerdown` of the current touch. Null once that has become a scroll or a pinch. */
  #press: PointerEvent | null = null;

  constructor(board: Board) {
    this.board = board;
  }

  handleEvent(event: Event) {
    const grid = event.currentTarget as HTMLElement;
    if (event.type.startsWith("pointer")) return this.#onPointer(grid, event as PointerEvent);
    // Left alone, Chrome takes a quick drag for a fling, and swallows the next tap to stop it.
    if (event.type === "touchmove") return this.#drag?.dragging && event.preventDefault();
    const cell = targetCell(event);
    if (!cell) return;
    if (event.type === "touchend") return this.#onTouchEnd(event as TouchEvent);
    if (event instanceof KeyboardEvent) this.#onKey(grid, event, cell);
    else if (event.type === "focusin") this.#onFocus(grid, event.target as HTMLElement, cell);
    else this.board.onPick?.(cell, "pointer");
  }

  /** Clicks as the finger lifts, since the browser's own click comes a frame or two later. */
  #onTouchEnd(event: TouchEvent) {
    const [press, touch] = [this.#press, event.changedTouches[0]];
    if (this.board.onHover || !press || !touch || !event.cancelable || event.touches.length) return;
    const moved = Math.hypot(touch.clientX - press.clientX, touch.clientY - press.clientY);
    if (moved > DRAG_THRESHOLD_PX || event.timeStamp - press.timeStamp > MAX_TAP_MS) return;
    event.preventDefault();
    event.target?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  }

  /** The grid's one tab stop follows the focus, with no draw. */
  #onFocus(grid: HTMLElement, element: HTMLElement, cell: Cell) {
    grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    element.tabIndex = 0;
    this.board.onFocus?.(cell);
  }

  #onKey(grid: HTMLElement, event: KeyboardEvent, cell: Cell) {
    const move = MOVES[event.key];
    if (event.altKey || event.metaKey || !(move || event.key === "Enter" || event.key === " ")) return;
    const { x, y } = positionOf(cell);
    const next = move ? nearestCell(this.board.waters.sea.size, x + move[0], y + move[1]) : cell;
    // A TV's remote has only arrows, so at the edge the browser gets them, to move the focus out of the grid.
    if (next === cell && event.key.startsWith("Arrow")) return;
    event.preventDefault();
    if (!move) return event.repeat ? undefined : this.board.onPick?.(cell, "key");
    (grid.querySelector(`[data-cell="${next}"]`) as HTMLElement | null)?.focus();
    this.board.onHover?.(next);
  }

  #onPointer(grid: HTMLElement, event: PointerEvent) {
    const { onHover, onDrop, waters } = this.board;
    if (event.type === "pointerdown") this.#press = event.isPrimary ? event : null;
    if (event.type === "pointercancel") this.#press = null;
    if (!onHover || !event.isPrimary) return;
    const cell = cellUnder(grid, waters.sea.size, event);
    const held = this.#drag?.pointer === event.pointerId ? this.#drag : null;
    const onShip = onDrop && waters.ships.flatMap(cellsOf).includes(targetCell(event) ?? "");
    if (event.type === "pointerdown") {
      const drag = { pointer: event.pointerId, from: cell, x: event.clientX, y: event.clientY, dragging: false };
      this.#drag = onShip && event.button === 0 ? drag : null;
      if (!this.#drag) onHover(cell);
    } else if (event.type !== "pointermove") {
      this.#drag = null;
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
