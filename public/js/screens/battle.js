/** @import { View } from "../wire.js" */
/** @import { Room } from "../room/state.js" */
/** @import { Board } from "../ui/board.js" */
import { html, nothing } from "lit-html";
import { rich } from "../i18n.js";
import { fire } from "../room/commands.js";
import { state } from "../store.js";
import { battlefield, turnBanner } from "../ui/battlefield.js";
import { button } from "../ui/controls.js";

/** @param {Room} room @param {View} view */
export function battle(room, view) {
  const [pending, aimed] = [room.pending, state.settings.aim && room.aimed];
  /** @type {Board["flags"]} */
  const flags = pending?.type === "fire" ? { [pending.at]: "pending" } : aimed ? { [aimed]: "aimed" } : {};
  const confirm = aimed ? button(rich("battle.fireAt", { cell: aimed }), () => fire(room, view, aimed)) : nothing;
  return html`<main class="battle">
    ${turnBanner(view, confirm)} ${battlefield(view, { flags, onPick: (cell) => fire(room, view, cell) })}
  </main>`;
}
