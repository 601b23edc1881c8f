// The race: a lane for each player, whose boat moves on with each hit.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { fleetCells } from "../../../game/sea.ts";
import { languageShown, t } from "../../../i18n/words.ts";
import type { Lane, PartyPlayer, Sea } from "../../../protocol.ts";
import { icon } from "../../../ui/icons.ts";
import { anyPlayerOf } from "../players.ts";
import { badgeOf, colourOf } from "../views/badge.ts";
import { gridFor } from "../views/player-grid.ts";
import type { RaidParty } from "./standings.ts";

const HULL = svg`<path class="funnel" d="M4 7h5v10H4z"/><path d="M0 16h38l10-3c-2 7-6 11-12 13H5c-3-3-4-6-5-10z"/>`;
const NOT_STARTED = { shots: 0, hits: 0, sunk: [], score: 0, done: false };

function drawLane(sea: Sea, { name, badge, online }: PartyPlayer, lane: Omit<Lane, "player">, isYou: boolean) {
  const { shots, hits, sunk, score, done } = lane;
  const sankAll = sunk.length === sea.ships.length;
  const state = sankAll ? "finished" : done ? "spent" : online || shots ? "" : "away";
  const style = `${colourOf(badge)};--progress:${hits / fleetCells(sea)}`;
  return html`<li class="lane ${state} ${isYou ? "you" : ""}" data-shots=${shots} .style=${style}>
    <bdi class="name">${name}</bdi>
    <span class="track" aria-hidden="true"><span class="course"><span class="boat">
      <svg viewBox="0 0 48 26">${HULL}</svg>${badgeOf(badge)}${shots && !done ? keyed(shots, html`<i class="muzzle"></i>`) : nothing}
    </span></span>${done && !sankAll ? icon("anchor") : nothing}</span>
    <b class="points">${score}</b>
    <span class="visually-hidden">${t("hits", { count: hits })}${t("comma")}${t("shots", { count: shots })}</span>
  </li>`;
}

/** A lane for each of `ids`, in that order. Only those that changed are drawn again. */
export function race(view: RaidParty, lanes: Lane[], ids: number[]) {
  const players = ids.flatMap((id) => anyPlayerOf(view, id) ?? []);
  const { columns, rows } = gridFor(players.length);
  function laneOf(player: PartyPlayer) {
    const lane = lanes.find((each) => each.player === player.id) ?? NOT_STARTED;
    return guard([player, lane, languageShown()], () => drawLane(view.raid.sea, player, lane, player.id === view.you));
  }
  return html`<ul class="lanes player-grid" aria-label=${t("raid.race")} data-columns=${columns} .style=${`--columns:${columns};--rows:${rows}`}>
    ${repeat(players, ({ id }) => id, laneOf)}</ul>`;
}
