// A worker that draws the shots. As CSS animations, or on the page's own thread, they dropped frames.

import { type DrawOptions, drawEffect, endOf, type ShotEffect } from "./effect-drawing.ts";

/** Only a board's first request has `canvas`. `width` is in CSS pixels, and `now` is by the page's clock. */
export type DrawRequest = {
  board: string;
  canvas?: OffscreenCanvas;
  width: number;
  density: number;
  now: number;
  effects: ShotEffect[];
} & Omit<DrawOptions, "zoom">;

/** As a share of the board, on every side of it. It must match effects.css. */
const MARGIN = 0.2;
/** On a smaller cell, a landing is drawn as if the cell were this large. */
const MIN_CELL_PX = 22;
const MAX_DENSITY = 2;

/** Firefox throws if a worker asks for a canvas's context a second time. */
const contexts = new Map<string, OffscreenCanvasRenderingContext2D | null>();
/** The boards that still have something to draw. `lag` is this thread's clock minus the page's. */
const requests = new Map<string, DrawRequest & { lag: number }>();
let running = false;

/** Returns whether the board needs another frame. */
function draw({ board, size, width, density, lag, effects, incoming, reducedMotion }: DrawRequest & { lag: number }) {
  const ctx = contexts.get(board);
  if (!ctx) return false;
  const [now, pixels] = [performance.now() - lag, Math.ceil(width * Math.min(MAX_DENSITY, density))];
  if (ctx.canvas.width !== pixels) Object.assign(ctx.canvas, { width: pixels, height: pixels });
  const [margin, span] = [size * MARGIN, size * (1 + 2 * MARGIN)];
  const unit = pixels / span;
  ctx.setTransform(unit, 0, 0, unit, margin * unit, margin * unit);
  ctx.clearRect(-margin, -margin, span, span);
  const active = effects.filter((effect) => now < endOf(effect));
  const zoom = Math.max(1, (MIN_CELL_PX * span) / width);
  for (const effect of active) drawEffect(ctx, effect, now, { size, incoming, reducedMotion, zoom });
  return active.length > 0;
}

function frame() {
  for (const request of requests.values()) if (!draw(request)) requests.delete(request.board);
  running = requests.size > 0;
  if (running) requestAnimationFrame(frame);
}

addEventListener("message", ({ data: request }: MessageEvent<DrawRequest>) => {
  if (request.canvas) contexts.set(request.board, request.canvas.getContext("2d"));
  requests.set(request.board, { ...request, lag: performance.now() - request.now });
  if (!running) frame();
});
