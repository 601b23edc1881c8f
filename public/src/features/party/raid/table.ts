// A raid's table, which can start in its former order and then move.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { t } from "../../../i18n/words.ts";
import type { TableRow } from "../../../protocol.ts";
import { badgeAndName } from "../views/badge.ts";
import { gridFor } from "../views/player-grid.ts";
import { awardText } from "./phrases.ts";
import { formerOrder, type RaidParty } from "./standings.ts";

/** Until it has `moved`, each row is drawn where it was before the last sea, with the score that it had then. */
export function table(view: RaidParty, shown: TableRow[], moved = true) {
  const [{ columns, rows }, former] = [gridFor(shown.length), formerOrder(shown)];
  function drawRow({ player, score, gained, rank }: TableRow, index: number) {
    const from = moved ? index : former.indexOf(player);
    const [across, down] = [Math.floor(from / rows) - Math.floor(index / rows), (from % rows) - (index % rows)];
    const award = view.raid.awards.find((each) => each.player === player);
    return html`<li class="${player === view.you ? "you" : ""} ${moved && rank === 1 && score ? "leader" : ""}"
        .style=${`--across:${across};--down:${down};--places:${from - index}`}>
      <b class="rank">${moved ? rank : nothing}</b>${badgeAndName(view, player)}
      ${view.phase === "playing" && gained ? html`<span class="gained" dir="ltr">+${gained}</span>` : nothing}
      <b class="points">${moved ? score : score - gained}</b>
      ${award ? html`<small class="award">${awardText(award)}</small>` : nothing}
    </li>`;
  }
  return html`<ol class="score-table player-grid" aria-label=${t("raid.table")} data-columns=${columns} .style=${`--columns:${columns};--rows:${rows}`}>
    ${repeat(shown, ({ player }) => player, drawRow)}</ol>`;
}
