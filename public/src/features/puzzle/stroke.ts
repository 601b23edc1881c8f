import { cellAtPoint, DRAG_THRESHOLD_PX } from "../../board/input.ts";
import type { Cell } from "../../protocol.ts";

type Point = { x: number; y: number };

/** A listener that turns a drag over a grid into the cells that it crosses. */
export class Stroke {
  /** The last press was a drag, so the click that may follow it is no tap. */
  wasDrag = false;
  #last: Point | null = null;
  #onStart;
  #onCross;

  constructor(onStart: (cell: Cell) => void, onCross: (cells: Cell[]) => void) {
    this.#onStart = onStart;
    this.#onCross = onCross;
  }

  handleEvent(event: PointerEvent | TouchEvent) {
    // Left alone, Chrome takes a quick drag for a fling, and swallows the next tap to stop it.
    if (!(event instanceof PointerEvent)) return this.wasDrag && event.preventDefault();
    if (!event.isPrimary) return;
    const point = { x: event.clientX, y: event.clientY };
    if (event.type === "pointerdown") this.#press(point, event.button);
    else if (event.buttons !== 1) this.#last = null;
    else if (this.#last) this.#move(this.#last, point);
  }

  #press(point: Point, button: number) {
    const cell = button === 0 && cellAtPoint(point);
    [this.#last, this.wasDrag] = [cell ? point : null, false];
    if (cell) this.#onStart(cell);
  }

  #move(from: Point, to: Point) {
    // A step is less than any cell, so a stroke skips none.
    const steps = Math.floor(Math.hypot(to.x - from.x, to.y - from.y) / DRAG_THRESHOLD_PX);
    if (!steps) return;
    [this.#last, this.wasDrag] = [to, true];
    const along = (share: number) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    this.#onCross(Array.from({ length: steps + 1 }, (_, step) => cellAtPoint(along(step / steps)) ?? []).flat());
  }
}
