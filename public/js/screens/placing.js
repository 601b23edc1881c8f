/** @import { View } from "../wire.js" */

/** @import { Room } from "../room/state.js" */

import { html, nothing } from "lit-html";
import { FLEET_CELLS, SHIP_TYPES } from "../game/fleet.js";
import { cellsOf } from "../game/grid.js";
import { opponentOf } from "../game/view.js";
import { nameOf, rich, t } from "../i18n.js";
import { send } from "../room/commands.js";
import { drop, preview, rotate, shuffle, tap, undo } from "../room/placing.js";
import { keep } from "../room/state.js";
import { state } from "../store.js";
import { button, fraction } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { presence } from "../ui/score.js";
import { nextShip, ownWaters } from "../ui/shipyard.js";

/** @param {Room} room @param {View} view */
function opponentStatus(room, view) {
  const opponent = opponentOf(view);
  if (!opponent)
    return button(t("placing.invitation"), () => keep(room, { inviting: true }), { look: "quiet", icon: "qr" });
  const words = rich(opponent.ready ? "placing.theyAreReady" : "placing.theyArePlacing", { name: nameOf(opponent) });
  return html`<p class="status"><span class="name">${words}</span>${presence(opponent)}</p>`;
}

/** @param {Room} room @param {View} view */
export function placing(room, view) {
  const { ships, across } = room.draft;
  const next = SHIP_TYPES[ships.length];
  const fault = room.refused?.fault;
  const lock = () => send(room, { type: "lock", round: view.round, fleet: ships });
  return html`<main class="placing">
    <div class="head"><h1 tabindex="-1">${t("placing.title")}</h1>${fraction(ships.flatMap(cellsOf).length, FLEET_CELLS)}
      ${opponentStatus(room, view)}</div>
    ${ownWaters(ships, {
      active: true,
      ghost: room.preview ?? room.refused,
      onPick: (cell) => tap(room, cell),
      onHover: (cell, heldAt) => preview(room, cell, heldAt),
      onDrop: (from, to) => drop(room, from, to),
    })}
    <div class="stack tools">
      <p class="hint ${fault ? "problem" : ""}">${t(fault ? `fault.${fault}` : next ? "placing.tapHint" : "placing.doneHint")}</p>
      <div class="row compact">
        ${button(t("placing.rotate"), () => rotate(room), { icon: "rotate" })}
        ${button(t("placing.undo"), () => undo(room), { icon: "undo", off: !ships.length })}
        ${button(t("placing.random"), () => shuffle(room), { icon: "dice" })}
      </div>
      ${next ? nextShip(next, across) : button(t("placing.confirm"), lock, { look: "primary large", icon: "check", busy: Boolean(room.pending) })}
    </div>
  </main>`;
}

/** The fleet is locked, and the opponent's is not. @param {Room} room @param {View} view */
export function ready(room, view) {
  const { cover } = state.settings;
  return html`<main class="placing">
    <div class="head"><h1 tabindex="-1">${t("placing.ready")}</h1>${fraction(FLEET_CELLS, FLEET_CELLS)} ${opponentStatus(room, view)}</div>
    ${ownWaters(cover ? [] : (view.fleet ?? []))}
    <div class="stack tools waiting">
      <div class="radar"></div>
      <p class="muted">${t("placing.readyHint")}</p>
      ${cover ? html`<p class="status">${icon("covered")}${t("placing.covered")}</p>` : nothing}
    </div>
  </main>`;
}
