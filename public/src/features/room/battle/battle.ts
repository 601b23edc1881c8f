/** @import { Cell } from "../../../protocol.ts" */
/** @import { Battle } from "../stage.ts" */
/** @import { Board } from "../../../board/board.ts" */
/** @import { Page, Session } from "../../../app/page.ts" */
import { html, nothing } from "lit-html";
import { ownSide, strangerIsGone } from "../../../game/seats.ts";
import { rich, t } from "../../../i18n/words.ts";
import { battlefield, turnBanner } from "../../../board/battlefield.ts";
import { button } from "../../../ui/controls.ts";
import { reminder } from "../../../ui/invitation.ts";
import { newOpponent } from "../../matchmaking/view.ts";

/** @param {Session} session @param {Battle} stage */
function helm(session, { view }) {
  return html`<div class="helm stack"><p>${t("helm.why")}</p>
    ${button(t("helm.take"), () => session.takeHelm(view), { look: "primary large", icon: "anchor", busy: session.pending?.type === "helm" })}</div>`;
}

/**
 * The marks of the shots that are aimed or on their way, and the button that fires an aimed one.
 * @param {Page["settings"]} settings @param {Session} session @param {Cell | null} chosen @param {(cell: Cell) => void} fire
 */
export function aiming({ aim }, { shotsPending }, chosen, fire) {
  const aimed = aim && !shotsPending.some(({ at }) => at === chosen) && chosen;
  /** @type {Board["flags"]} */
  const flags = aimed ? { [aimed]: "aimed" } : {};
  for (const { at } of shotsPending) flags[at] = "pending";
  return { flags, action: aimed ? button(rich("battle.fireAt", { cell: aimed }), () => fire(aimed)) : undefined };
}

/** @param {Page} page @param {Session} session @param {Battle} stage */
export function battle({ settings }, session, stage) {
  const onPick = (/** @type {Cell} */ cell) => session.fire(cell);
  const forAbsence = strangerIsGone(stage.view)
    ? newOpponent(session, stage.view)
    : reminder(session.invitation, stage.view, "remind.short");
  const { flags, action = forAbsence } = aiming(settings, session, stage.aimed, onPick);
  return html`<main class="battle">
    ${turnBanner(stage.view, session.countdown.left, action)}
    ${battlefield(stage.view, session.moments.strikes, { flags, onPick }, { cover: settings.cover })}
    ${ownSide(stage.view)?.auto ? helm(session, stage) : nothing}
  </main>`;
}
