/** @import { Battle } from "../session/stage.js" */
/** @import { Board } from "../widgets/board.js" */
/** @import { Page, Session } from "./page.js" */
import { html } from "lit-html";
import { rich } from "../text/words.js";
import { battlefield, turnBanner } from "../widgets/battlefield.js";
import { button } from "../widgets/controls.js";
import { reminder } from "../widgets/invitation.js";

/** @param {Page} page @param {Session} session @param {Battle} stage */
export function battle({ settings }, session, stage) {
  const aimed = settings.aim && !session.shotsPending.some(({ at }) => at === stage.aimed) && stage.aimed;
  /** @type {Board["flags"]} */
  const flags = aimed ? { [aimed]: "aimed" } : {};
  for (const { at } of session.shotsPending) flags[at] = "pending";
  const action = aimed
    ? button(rich("battle.fireAt", { cell: aimed }), () => session.fire(aimed))
    : reminder(stage.view, "remind.short");
  return html`<main class="battle">
    ${turnBanner(stage.view, action)}
    ${battlefield(stage.view, session.moments.strikes, { flags, onPick: (cell) => session.fire(cell) }, { cover: settings.cover })}
  </main>`;
}
