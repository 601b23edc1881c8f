/** @import { Battle } from "../session/stage.js" */
/** @import { Board } from "../widgets/board.js" */
/** @import { Page, Session } from "./page.js" */
import { html, nothing } from "lit-html";
import { rich } from "../text/words.js";
import { battlefield, turnBanner } from "../widgets/battlefield.js";
import { button } from "../widgets/controls.js";

/** @param {Page} page @param {Session} session @param {Battle} stage */
export function battle({ settings }, session, stage) {
  const [pending, aimed] = [session.pending, settings.aim && stage.aimed];
  /** @type {Board["flags"]} */
  const flags = pending?.type === "fire" ? { [pending.at]: "pending" } : aimed ? { [aimed]: "aimed" } : {};
  const confirm = aimed ? button(rich("battle.fireAt", { cell: aimed }), () => session.fire(aimed)) : nothing;
  return html`<main class="battle">
    ${turnBanner(stage.view, confirm)}
    ${battlefield(stage.view, { flags, onPick: (cell) => session.fire(cell) }, { cover: settings.cover })}
  </main>`;
}
