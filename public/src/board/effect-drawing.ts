// Draws one frame of a move: its flight, then a splash, an explosion or a sinking. The unit is one cell, and the origin
// is the board's corner.

import { cellsOf, positionOf } from "../game/grid.ts";
import type { MoveReport } from "../game/moves.ts";
import type { Cell, Seat } from "../protocol.ts";

/** `report` is null until the server has judged it. The times are those of `performance.now`. */
export type ShotEffect = { by: Seat; at: Cell; report: MoveReport | null; firedAt: number; landsAt: number };
type Context = OffscreenCanvasRenderingContext2D;
/** `size` is the board's, in cells. With `reducedMotion`, nothing moves. `zoom` enlarges the landing. */
export type DrawOptions = { size: number; incoming: boolean; reducedMotion: boolean; zoom: number };

const DURATION_MS = { miss: 750, hit: 1100, sunk: 1400, sonar: 1300 };
const SONAR = "#5fe0a8";
const [FOAM, SEA, BRASS, EMBER, FIRE, SMOKE] = ["#fff", "#124573", "#ffdf9b", "#ffb52e", "#ff4a3d", "#141b26"];

export const endOf = ({ report, landsAt }: ShotEffect) =>
  landsAt + (report ? DURATION_MS[report.weapon === "sonar" ? "sonar" : report.result] : 0);

const easeOut = (progress: number) => 1 - (1 - progress) ** 3;

/** Calls `draw` with the progress from 0 to 1, if `age` is within `length`. */
function during(age: number, length: number, draw: (progress: number) => void) {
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
function scatter(count: number, draw: (x: number, y: number, nth: number) => void) {
  for (let nth = 0; nth < count; nth++) {
    const [angle, reach] = [nth * 2.4, 0.55 + ((nth * 0.37) % 0.45)];
    draw(reach * Math.cos(angle), reach * Math.sin(angle), nth);
  }
}

function splash(ctx: Context, age: number) {
  for (const delay of [0, 170])
    during(age - delay, 580, (progress) => ring(ctx, 0.3 + easeOut(progress), FOAM, 0.9 - 0.9 * progress));
  during(age, 520, (progress) => {
    const [spread, height] = [easeOut(progress), Math.sin(Math.PI * progress)];
    disc(ctx, 0, -0.2 * height, 0.25 + 0.3 * height, "#d6efff", 1.6 - 1.6 * progress);
    scatter(11, (x, y) =>
      disc(ctx, x * spread, y * spread * 0.7 - 0.6 * height, 0.11 - 0.07 * progress, FOAM, 3 - 3 * progress),
    );
  });
}

function fireball(ctx: Context, age: number) {
  during(age, 420, (progress) => {
    const [spread, alpha] = [0.35 + 0.65 * easeOut(progress), 2.2 - 2.2 * progress];
    scatter(6, (x, y, nth) =>
      disc(ctx, x * spread * 0.7, y * spread * 0.7, 0.5 * spread, nth % 2 ? FIRE : "#ff7d2b", alpha),
    );
    disc(ctx, 0, 0, 0.65 * spread, EMBER, alpha);
    disc(ctx, 0, 0, 0.5 * (1 - progress), FOAM, 1);
  });
}

function explosion(ctx: Context, age: number) {
  for (const [delay, drift] of [
    [200, 0.3],
    [350, -0.15],
    [500, 0.2],
  ] as const)
    during(age - delay, 600, (progress) =>
      disc(ctx, drift * progress, -0.35 - progress, 0.15 + 0.25 * progress, SMOKE, 0.6 * Math.sin(Math.PI * progress)),
    );
  fireball(ctx, age);
  during(age, 600, (progress) => {
    const spread = 1.8 * easeOut(progress);
    scatter(12, (x, y) => disc(ctx, x * spread, y * spread + 0.4 * progress ** 2, 0.08 * (1 - progress), BRASS, 1));
  });
}

/** One cell of a ship that blows up, and then leaves bubbles where it went down. */
function sinking(ctx: Context, age: number) {
  fireball(ctx, age);
  during(age - 480, 600, (progress) => {
    ring(ctx, 0.3 + 0.7 * easeOut(progress), FOAM, 0.6 - 0.6 * progress);
    scatter(3, (x, y) => disc(ctx, x * 0.5, y * 0.5 - 0.3 * progress, 0.09 * Math.sin(Math.PI * progress), FOAM, 0.8));
  });
}

/** The crosshair during the flight. It covers the cell, which already shows the result. */
function crosshair(ctx: Context, progress: number) {
  disc(ctx, 0, 0, 0.49, SEA, 1);
  ring(ctx, 0.9 - 0.5 * progress, BRASS, 1);
}

/** A shell in flight from (x, y) to the origin. It looks larger at the top of its arc. */
function shell(ctx: Context, x: number, y: number, progress: number) {
  for (let nth = 9; nth >= 0; nth--) {
    const along = Math.max(0, progress - nth * 0.018);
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

/** Rings that spread to the edge of a sonar's area. */
function ping(ctx: Context, age: number) {
  for (const delay of [0, 250, 500])
    during(age - delay, 800, (progress) => {
      disc(ctx, 0, 0, 1.9 * easeOut(progress), SONAR, 0.3 - 0.3 * progress);
      ring(ctx, 1.9 * easeOut(progress), SONAR, 1 - progress);
    });
}

/** A torpedo whose nose is at the origin, with its wake to the left. */
function torpedo(ctx: Context) {
  for (let nth = 1; nth <= 12; nth++) disc(ctx, -0.6 - 0.17 * nth, 0.1 * Math.sin(nth * 2.4), 0.1, FOAM, 1 - nth / 13);
  for (let nth = 8; nth >= 0; nth--) disc(ctx, -0.08 * nth, 0, 0.2 - 0.008 * nth, nth < 2 ? FIRE : BRASS, 1);
}

/** Runs `draw` with the origin at the middle of `cell`. */
function atCell(ctx: Context, cell: Cell, scale: number, draw: () => void) {
  const { x, y } = positionOf(cell);
  ctx.save();
  ctx.transform(scale, 0, 0, scale, x + 0.5, y + 0.5);
  draw();
  ctx.restore();
}

function shellFlight(ctx: Context, cell: Cell, progress: number, { size, incoming }: DrawOptions) {
  const { x, y } = positionOf(cell);
  atCell(ctx, cell, 1, () => {
    crosshair(ctx, progress);
    shell(ctx, (size - 1) / 2 - x, (incoming ? -2 : size + 1) - y, progress);
  });
}

/** The torpedo runs from the left edge to the last of its `cells`, and uncovers each mark as it passes. */
function torpedoRun(ctx: Context, cells: Cell[], progress: number, { zoom }: DrawOptions) {
  const end = positionOf(cells.at(-1) ?? "");
  const nose = (end.x + 1.5) * progress - 1.5;
  for (const cell of cells) if (positionOf(cell).x > nose) atCell(ctx, cell, 1, () => disc(ctx, 0, 0, 0.49, SEA, 1));
  ctx.save();
  ctx.transform(zoom, 0, 0, zoom, nose + 0.5, end.y + 0.5);
  torpedo(ctx);
  ctx.restore();
}

function landing(ctx: Context, { at, weapon, cells, hits, wrecks }: MoveReport, age: number, zoom: number) {
  if (weapon === "sonar") return atCell(ctx, at, 1, () => ping(ctx, age));
  for (const { ship } of wrecks)
    for (const [nth, cell] of cellsOf(ship).entries())
      atCell(ctx, cell, 0.85 * zoom, () => sinking(ctx, age - 70 * nth));
  for (const cell of weapon === "torpedo" ? cells.slice(-1) : cells)
    atCell(ctx, cell, zoom, () => (hits.includes(cell) ? explosion : splash)(ctx, age));
}

function stillLanding(ctx: Context, { at, weapon, cells, hits }: MoveReport, zoom: number) {
  if (weapon === "sonar") atCell(ctx, at, 1, () => ring(ctx, 1.5, SONAR, 1));
  for (const cell of cells) atCell(ctx, cell, zoom, () => ring(ctx, 0.75, hits.includes(cell) ? EMBER : FOAM, 1));
}

export function drawEffect(
  ctx: Context,
  { at, report, firedAt, landsAt }: ShotEffect,
  now: number,
  options: DrawOptions,
) {
  if (options.reducedMotion) return report && stillLanding(ctx, report, options.zoom);
  const cells = report?.cells ?? [at];
  during(now - firedAt, landsAt - firedAt, (progress) => {
    if (report?.weapon === "torpedo") torpedoRun(ctx, cells, progress, options);
    else for (const cell of cells) shellFlight(ctx, cell, progress, options);
  });
  if (report) landing(ctx, report, now - landsAt, options.zoom);
}
