// Taps, drags and keys on a board.
/** @import { Cell } from "../wire.js" */
/** @import { Board } from "./board.js" */
import { cellAt, positionOf, SIDE } from "../game/grid.js";
import { state, update } from "../store.js";

/** A finger wobbles this far in a tap. */
const DRAG_THRESHOLD_PX = 8;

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

/** @type {{ pointer: number, from: Cell, x: number, y: number, dragging: boolean } | null} */
let hold = null;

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

/** @param {Board} board @param {HTMLElement} grid @param {KeyboardEvent} event @param {Cell} cell */
function onKey({ onPick, onHover }, grid, event, cell) {
  const move = MOVES[event.key];
  if (event.altKey || event.metaKey || !(move || event.key === "Enter" || event.key === " ")) return;
  event.preventDefault();
  if (!move) return event.repeat ? undefined : onPick?.(cell);
  const { x, y } = positionOf(cell);
  const next = nearestCell(x + move[0], y + move[1]);
  /** @type {HTMLElement | null} */ (grid.querySelector(`[data-cell="${next}"]`))?.focus();
  onHover?.(next);
}

/** @param {Board} board @param {HTMLElement} grid @param {PointerEvent} event */
function onPointer({ onHover, onDrop }, grid, event) {
  if (!onHover || !event.isPrimary) return;
  const cell = cellUnder(grid, event);
  const held = hold?.pointer === event.pointerId ? hold : null;
  if (event.type === "pointerdown") {
    const onShip = onDrop && event.button === 0 && /** @type {Element} */ (event.target).matches(".grip");
    hold = onShip
      ? { pointer: event.pointerId, from: cell, x: event.clientX, y: event.clientY, dragging: false }
      : null;
    if (!hold) onHover(cell);
  } else if (event.type !== "pointermove") {
    hold = null;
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
    onHover(/** @type {Element} */ (event.target).matches(".grip") ? null : cell);
  }
}

/** One listener for all of a grid's events. @param {Board} board @returns {(event: Event) => void} */
export const boardInput = (board) => (event) => {
  const grid = /** @type {HTMLElement} */ (event.currentTarget);
  if (event.type.startsWith("pointer")) return onPointer(board, grid, /** @type {PointerEvent} */ (event));
  // Left alone, Chrome takes a quick drag for a fling, and swallows the next tap to stop it.
  if (event.type === "touchmove") return hold?.dragging && event.preventDefault();
  const { cell } = /** @type {HTMLElement} */ (event.target).dataset;
  if (!cell) return;
  if (event instanceof KeyboardEvent) onKey(board, grid, event, cell);
  else if (event.type === "focusin") update(state.cursor, { [board.grid]: cell });
  else board.onPick?.(cell);
};
