// Where ships were likely just before a shot: the brighter a cell, the better its chance.

import { html } from "lit-html";
import { positionOf, rowsOf } from "../../../game/grid.ts";
import { chanceAt, type ReviewedShot } from "../../../game/review-summary.ts";
import type { Sea } from "../../../protocol.ts";

export function heatMap(sea: Sea, shot: ReviewedShot) {
  const likely = rowsOf(sea)
    .flat()
    .filter((cell) => chanceAt(sea, shot, cell) > 0);
  return likely.map((cell) => {
    // Squared, or an open sea's chances would all look alike.
    const [{ x, y }, heat] = [positionOf(cell), (chanceAt(sea, shot, cell) / shot.best_chance) ** 2];
    return html`<i class="likely" .style=${`--x:${x};--y:${y};--w:1;--h:1;--heat:${heat}`}></i>`;
  });
}
