// A challenge's table: the finished hunts by their shots, and then those who have not finished.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { finishedHunts } from "../../../game/party-table.ts";
import { type Key, t } from "../../../i18n/words.ts";
import type { PartyView, TableRow } from "../../../protocol.ts";
import { icon } from "../../../ui/icons.ts";
import { RADAR } from "../../../ui/notice.ts";
import { badgeAndName } from "../views/badge.ts";
import { gridFor } from "../views/player-grid.ts";
import { shotsOf } from "./phrases.ts";

type OnOpen = (player: number) => void;

const HEADINGS = 2;

function hunterRow(view: PartyView, row: TableRow, onOpen?: OnOpen) {
  const { player, rank, shots } = row;
  const content = html`<b class="rank" data-rank=${rank ?? nothing}>${rank ?? icon("target")}</b>${badgeAndName(view, player)}
    ${player === view.you ? html`<small>${t("you")}</small>` : nothing}
    <b class="shots" aria-hidden="true">${shots}</b><span class="visually-hidden">${shotsOf(row).shots}</span>`;
  return html`<li class=${player === view.you ? "you" : nothing}>${
    onOpen
      ? html`<button type="button" class="hunter" @click=${() => onOpen(player)}>${content}${icon("eye")}</button>`
      : html`<div class="hunter">${content}</div>`
  }</li>`;
}

function group(view: PartyView, title: Key, rows: TableRow[], onOpen?: OnOpen) {
  if (!rows.length) return nothing;
  const items = repeat(
    rows,
    ({ player }) => player,
    (row) => hunterRow(view, row, onOpen),
  );
  return html`<h2>${t(title)} <small aria-hidden="true">${t("challenge.shots")}</small></h2><ul>${items}</ul>`;
}

/** With `onOpen`, each row is a button. */
export function hunterTable(view: PartyView, onOpen?: OnOpen) {
  const isOver = view.phase === "over";
  if (!view.table.length)
    return html`<section class="hunters empty">${isOver ? nothing : RADAR}
      <p class="muted">${t(isOver ? "challenge.nobody" : "challenge.nobodyYet")}</p></section>`;
  const unfinished = view.table.filter(({ rank }) => rank === null);
  const { columns, rows } = gridFor(view.table.length + HEADINGS);
  return html`<section class="hunters" .style=${`--columns:${columns};--rows:${rows}`}>
    ${group(view, "challenge.sankIt", finishedHunts(view), onOpen)}
    ${group(view, isOver ? "challenge.unfinished" : "challenge.hunting", unfinished, onOpen)}
  </section>`;
}
