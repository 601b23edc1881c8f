import { html, nothing } from "lit-html";
import type { Page, Session } from "../../../app/page.ts";
import { battlefield, turnBanner } from "../../../board/battlefield.ts";
import type { Board } from "../../../board/board.ts";
import { ownSide, strangerIsGone } from "../../../game/seats.ts";
import { rich, t } from "../../../i18n/words.ts";
import type { Cell } from "../../../protocol.ts";
import { button } from "../../../ui/controls.ts";
import { reminder } from "../../../ui/invitation.ts";
import { newOpponent } from "../../matchmaking/view.ts";
import type { Battle } from "../stage.ts";

function helm(session: Session, { view }: Battle) {
  return html`<div class="helm stack"><p>${t("helm.why")}</p>
    ${button(t("helm.take"), () => session.takeHelm(view), { look: "primary large", icon: "anchor", busy: session.pending?.type === "helm" })}</div>`;
}

/** The marks of the shots that are aimed or on their way, and the button that fires an aimed one. */
export function aiming(
  { aim }: Page["settings"],
  { shotsPending }: Session,
  chosen: Cell | null,
  fire: (cell: Cell) => void,
) {
  const aimed = aim && !shotsPending.some(({ at }) => at === chosen) && chosen;
  const flags: Board["flags"] = aimed ? { [aimed]: "aimed" } : {};
  for (const { at } of shotsPending) flags[at] = "pending";
  return { flags, action: aimed ? button(rich("battle.fireAt", { cell: aimed }), () => fire(aimed)) : undefined };
}

export function battle({ settings }: Page, session: Session, stage: Battle) {
  const onPick = (cell: Cell) => session.fire(cell);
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
