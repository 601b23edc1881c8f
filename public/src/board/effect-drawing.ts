// Draws one frame of a shot: its flight, then a splash, an explosion or a sinking. The unit is one cell, and the origin
// is the board's corner.

import { cellsOf, positionOf } from "../game/grid.ts";
import type { Report } from "../game/view.ts";
import type { Cell, Seat } from "../protocol.ts";
import { BOARD_SIZE } from "../protocol.ts";

/** `report` is null until the server has judged it. The times are those of `performance.now`. */
export type ShotEffect = { by: Seat; at: Cell; report: Report | null; firedAt: number; landsAt: number };
type Context = OffscreenCanvasRenderingContext2D;
/** With `reducedMotion`, nothing moves. `zoom` enlarges the landing. */
export type DrawOptions = { incoming: boolean; calm: boolean; zoom: number };

const LASTS_MS = { miss: 750, hit: 1100, sunk: 1400 };
const [FOAM, SEA, BRASS, EMBER, FIRE, SMOKE] = ["#fff", "#124573", "#ffdf9b", "#ffb52e", "#ff4a3d", "#141b26"];

export const endOf = ({ report, landsAt }: ShotEffect) => landsAt + (report ? LASTS_MS[report.result] : 0);

const slowing = (share: number) => 1 - (1 - share) ** 3;

/** Calls `draw` with the progress from 0 to 1, if `age` is within `length`. */
function during(age: number, length: number, draw: (share: number) => void) {
  if (age >= 0 && age < length) draw(age / length);
}

function disc(ctx: Context, x: number, y: number, radius: number, colour: string, alpha: number) {
  ctx.globalAlpha = Math.min(1, alpha);
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fill();
}

function ring(ctx: Context, radius: number, colour: string, alpha: number) {
  ctx.globalAlpha = alpha;
  ctx.strokeStyle = colour;
  ctx.lineWidth = 0.07;
  ctx.beginPath();
  ctx.arc(0, 0, radius, 0, 2 * Math.PI);
  ctx.stroke();
}

/** Calls `draw` for `count` points scattered around the origin. */
function around(count: number, draw: (x: number, y: number, nth: number) => void) {
  for (let nth = 0; nth < count; nth++) {
    const [angle, reach] = [nth * 2.4, 0.55 + ((nth * 0.37) % 0.45)];
    draw(reach * Math.cos(angle), reach * Math.sin(angle), nth);
  }
}

function splash(ctx: Context, age: number) {
  for (const later of [0, 170])
    during(age - later, 580, (share) => ring(ctx, 0.3 + slowing(share), FOAM, 0.9 - 0.9 * share));
  during(age, 520, (share) => {
    const [spread, height] = [slowing(share), Math.sin(Math.PI * share)];
    disc(ctx, 0, -0.2 * height, 0.25 + 0.3 * height, "#d6efff", 1.6 - 1.6 * share);
    around(11, (x, y) =>
      disc(ctx, x * spread, y * spread * 0.7 - 0.6 * height, 0.11 - 0.07 * share, FOAM, 3 - 3 * share),
    );
  });
}

function fireball(ctx: Context, age: number) {
  during(age, 420, (share) => {
    const [spread, alpha] = [0.35 + 0.65 * slowing(share), 2.2 - 2.2 * share];
    around(6, (x, y, nth) =>
      disc(ctx, x * spread * 0.7, y * spread * 0.7, 0.5 * spread, nth % 2 ? FIRE : "#ff7d2b", alpha),
    );
    disc(ctx, 0, 0, 0.65 * spread, EMBER, alpha);
    disc(ctx, 0, 0, 0.5 * (1 - share), FOAM, 1);
  });
}

function burst(ctx: Context, age: number) {
  for (const [later, drift] of [
    [200, 0.3],
    [350, -0.15],
    [500, 0.2],
  ] as const)
    during(age - later, 600, (share) =>
      disc(ctx, drift * share, -0.35 - share, 0.15 + 0.25 * share, SMOKE, 0.6 * Math.sin(Math.PI * share)),
    );
  fireball(ctx, age);
  during(age, 600, (share) => {
    const spread = 1.8 * slowing(share);
    around(12, (x, y) => disc(ctx, x * spread, y * spread + 0.4 * share ** 2, 0.08 * (1 - share), BRASS, 1));
  });
}

/** One cell of a ship that blows up, and then leaves bubbles where it went down. */
function sinking(ctx: Context, age: number) {
  fireball(ctx, age);
  during(age - 480, 600, (share) => {
    ring(ctx, 0.3 + 0.7 * slowing(share), FOAM, 0.6 - 0.6 * share);
    around(3, (x, y) => disc(ctx, x * 0.5, y * 0.5 - 0.3 * share, 0.09 * Math.sin(Math.PI * share), FOAM, 0.8));
  });
}

/** The crosshair during the flight. It covers the cell, which already shows the result. */
function sight(ctx: Context, share: number) {
  disc(ctx, 0, 0, 0.49, SEA, 1);
  ring(ctx, 0.9 - 0.5 * share, BRASS, 1);
}

/** A shell in flight from (x, y) to the origin. It looks larger at the top of its arc. */
function shell(ctx: Context, x: number, y: number, share: number) {
  for (let nth = 9; nth >= 0; nth--) {
    const along = Math.max(0, share - nth * 0.018);
    const height = Math.sin(Math.PI * along);
    disc(
      ctx,
      x * (1 - along) + 0.6 * height,
      y * (1 - along),
      (0.16 + 0.14 * height) * (1 - nth / 12),
      nth ? EMBER : FOAM,
      1 - nth / 10,
    );
  }
}

export function drawEffect(
  ctx: Context,
  { at, report, firedAt, landsAt }: ShotEffect,
  now: number,
  { incoming, calm, zoom }: DrawOptions,
) {
  function over(cell: Cell, scale: number, draw: () => void) {
    const { x, y } = positionOf(cell);
    ctx.save();
    ctx.transform(scale, 0, 0, scale, x + 0.5, y + 0.5);
    draw();
    ctx.restore();
  }
  const [age, { x, y }] = [now - landsAt, positionOf(at)];
  if (calm) return over(at, zoom, () => report && ring(ctx, 0.75, report.result === "miss" ? FOAM : EMBER, 1));
  during(now - firedAt, landsAt - firedAt, (share) =>
    over(at, 1, () => {
      sight(ctx, share);
      shell(ctx, (BOARD_SIZE - 1) / 2 - x, (incoming ? -2 : BOARD_SIZE + 1) - y, share);
    }),
  );
  if (report?.result === "sunk")
    for (const [nth, cell] of cellsOf(report.ship).entries())
      over(cell, 0.85 * zoom, () => sinking(ctx, age - 70 * nth));
  if (report) over(at, zoom, () => (report.result === "miss" ? splash : burst)(ctx, age));
}
