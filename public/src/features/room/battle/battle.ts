import { html, nothing } from "lit-html";
import { battlefield, turnBanner } from "../../../board/battlefield.ts";
import type { Board } from "../../../board/board.ts";
import { ownSide, strangerIsGone } from "../../../game/seats.ts";
import type { View } from "../../../game/view.ts";
import { t, tHtml } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import type { Cell } from "../../../protocol.ts";
import type { Settings } from "../../../storage/settings.ts";
import { button } from "../../../ui/controls.ts";
import { reminder } from "../../../ui/invitation.ts";
import { newOpponentButton } from "../../matchmaking/index.ts";
import type { RoomSession } from "../session/session.ts";
import type { Firing } from "./firing.ts";

function autoPlayNotice(session: RoomSession, view: View) {
  return html`<div class="auto-play stack"><p>${t("auto.why")}</p>
    ${button(t("auto.take"), () => session.takeControl(view), { variant: "primary large", icon: "anchor", busy: session.pending?.type === "helm" })}</div>`;
}

/** The flags for aimed and pending shots, and the button that fires the aimed one. */
export function aimControls({ aim }: Settings, { aimed: chosen, pendingShots }: Firing, fire: (cell: Cell) => void) {
  const aimed = aim && !pendingShots.some(({ at }) => at === chosen) && chosen;
  const flags: Board["flags"] = aimed ? { [aimed]: "aimed" } : {};
  for (const { at } of pendingShots) flags[at] = "pending";
  return { flags, action: aimed ? button(tHtml("battle.fireAt", { cell: aimed }), () => fire(aimed)) : undefined };
}

export function battleScreen({ settings }: Page, session: RoomSession, view: View) {
  const onPick = (cell: Cell) => session.fire(cell);
  const forAbsence = strangerIsGone(view)
    ? newOpponentButton(session, view)
    : reminder(session.invitation, view, "remind.short");
  const { flags, action = forAbsence } = aimControls(settings, session.firing, onPick);
  return html`<main class="battle">
    ${turnBanner(view, session.countdown.left, action)}
    ${battlefield(view, session.effects.recent, { flags, onPick }, { cover: settings.cover })}
    ${ownSide(view)?.auto ? autoPlayNotice(session, view) : nothing}
  </main>`;
}
