// The fleet of a sea that has ended, under the number of players who fired at each cell.

import { html } from "lit-html";
import { board } from "../../../board/board.ts";
import { cellsOf, rowsOf } from "../../../game/grid.ts";
import { newWaters } from "../../../game/waters.ts";
import { t } from "../../../i18n/words.ts";
import type { RaidView } from "../../../protocol.ts";

export function heatMap({ sea, fleet, heat }: RaidView) {
  const [most, shipCells] = [Math.max(1, ...heat), (fleet ?? []).flatMap(cellsOf)];
  const tiles = rowsOf(sea)
    .flat()
    .map((cell, index) => {
      const count = heat[index] ?? 0;
      const style = `--heat:${(count / most) ** 1.5};--nth:${index}`;
      return html`<span class=${shipCells.includes(cell) ? "over-ship" : ""} .style=${style}><b>${count || ""}</b></span>`;
    });
  const overlay = html`<div class="heat" aria-hidden="true">${tiles}</div>`;
  return html`<div class="slot surfacing"><div class="sea"><p class="caption"><span class="name">${t("raid.heat")}</span></p>
    ${board({ grid: "enemy", label: t("raid.fleet"), waters: newWaters(sea, fleet ?? []), overlay })}</div></div>`;
}
