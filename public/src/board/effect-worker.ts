// A worker that draws the shots, so that their frames cost the page's own thread nothing.

import { SIDE } from "../game/grid.ts";
import type { Manner, Strike } from "./effect-drawing.ts";
import { drawStrike, endOf } from "./effect-drawing.ts";

/** A board's canvas comes with its first message. `width` is in CSS pixels, and `now` is the time by the page's clock. */
export type Order = {
  board: string;
  canvas?: OffscreenCanvas;
  width: number;
  density: number;
  now: number;
  strikes: Strike[];
} & Omit<Manner, "zoom">;

/** In cells, on every side of the board. strikes.css agrees. */
const MARGIN = 2;
const SPAN = SIDE + 2 * MARGIN;
/** On a smaller cell, a landing is drawn as if the cell were this large. */
const LEAST_CELL_PX = 22;
const MOST_DENSITY = 2;

/** Firefox throws if a worker asks for a canvas's context a second time. */
const pens: Map<string, OffscreenCanvasRenderingContext2D | null> = new Map();
/** Those with something still to draw. `lag` is this thread's clock less the page's. */
const orders: Map<string, Order & { lag: number }> = new Map();
let running = false;

/** Says whether there is more to come. */
function draw({ board, width, density, lag, strikes, incoming, calm }: Order & { lag: number }) {
  const pen = pens.get(board);
  if (!pen) return false;
  const [now, pixels] = [performance.now() - lag, Math.ceil(width * Math.min(MOST_DENSITY, density))];
  if (pen.canvas.width !== pixels) Object.assign(pen.canvas, { width: pixels, height: pixels });
  const unit = pixels / SPAN;
  pen.setTransform(unit, 0, 0, unit, MARGIN * unit, MARGIN * unit);
  pen.clearRect(-MARGIN, -MARGIN, SPAN, SPAN);
  const playing = strikes.filter((strike) => now < endOf(strike));
  const zoom = Math.max(1, (LEAST_CELL_PX * SPAN) / width);
  for (const strike of playing) drawStrike(pen, strike, now, { incoming, calm, zoom });
  return playing.length > 0;
}

function frame() {
  for (const order of orders.values()) if (!draw(order)) orders.delete(order.board);
  running = orders.size > 0;
  if (running) requestAnimationFrame(frame);
}

addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  if (order.canvas) pens.set(order.board, order.canvas.getContext("2d"));
  orders.set(order.board, { ...order, lag: performance.now() - order.now });
  if (!running) frame();
});
