import { html, nothing } from "lit-html";
import { battlefield, turnBanner } from "../../../board/battlefield.ts";
import { ownSide, strangerIsGone } from "../../../game/seats.ts";
import { nearSeat, type View } from "../../../game/view.ts";
import { t } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import { button } from "../../../ui/controls.ts";
import { reminder } from "../../../ui/invitation.ts";
import { newOpponentButton } from "../../matchmaking/index.ts";
import type { RoomSession } from "../session/session.ts";
import { aimControls, weaponBar } from "./aiming.ts";

function autoPlayNotice(session: RoomSession, view: View) {
  return html`<div class="auto-play stack"><p>${t("auto.why")}</p>
    ${button(t("auto.take"), () => session.takeControl(view), { variant: "primary large", icon: "anchor", busy: session.pending?.type === "helm" })}</div>`;
}

export function battleScreen({ settings }: Page, session: RoomSession, view: View) {
  const { firing, effects, countdown } = session;
  const forAbsence = strangerIsGone(view)
    ? newOpponentButton(session, view)
    : reminder(session.invitation, view, "remind.short");
  const { target, action = forAbsence } = aimControls(settings, view, firing, (at, by) => session.fire(at, by));
  return html`<main class="battle ${view.arsenal ? "arsenal" : ""}">
    ${turnBanner(view, countdown.left, action)} ${weaponBar(view, nearSeat(view), firing)}
    ${battlefield(view, effects.recent, target, { cover: settings.cover })}
    ${ownSide(view)?.auto ? autoPlayNotice(session, view) : nothing}
  </main>`;
}
