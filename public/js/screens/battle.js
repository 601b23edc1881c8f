/** @import { Battle } from "../session/stage.js" */
/** @import { Board } from "../widgets/board.js" */
/** @import { Page, Session } from "./page.js" */
import { html, nothing } from "lit-html";
import { ownSide } from "../game/seats.js";
import { rich, t } from "../text/words.js";
import { battlefield, turnBanner } from "../widgets/battlefield.js";
import { button } from "../widgets/controls.js";
import { reminder } from "../widgets/invitation.js";

/** @param {Session} session @param {Battle} stage */
function helm(session, { view }) {
  return html`<div class="helm stack"><p>${t("helm.why")}</p>
    ${button(t("helm.take"), () => session.takeHelm(view), { look: "primary large", icon: "anchor", busy: session.pending?.type === "helm" })}</div>`;
}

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
    ${turnBanner(stage.view, session.countdown.left, action)}
    ${battlefield(stage.view, session.moments.strikes, { flags, onPick: (cell) => session.fire(cell) }, { cover: settings.cover })}
    ${ownSide(stage.view)?.auto ? helm(session, stage) : nothing}
  </main>`;
}
