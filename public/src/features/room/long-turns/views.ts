// The screens of a game whose players are not online together.

import { html, nothing } from "lit-html";
import { seaPanel } from "../../../board/sea-panel.ts";
import { sinkingScene } from "../../../board/sinking-scene.ts";
import { nearSeat, opponentOf, type View } from "../../../game/view.ts";
import { named } from "../../../i18n/names.ts";
import { newsFor } from "../../../i18n/turn-phrases.ts";
import { t, tHtml } from "../../../i18n/words.ts";
import type { Screen } from "../../../ports/controller.ts";
import type { Page } from "../../../ports/page.ts";
import { button } from "../../../ui/controls.ts";
import { stackedDialog } from "../../../ui/dialog.ts";
import { reminder } from "../../../ui/invitation.ts";
import { noticesButton } from "../../../ui/notice-buttons.ts";
import { nextGameCard } from "../../home/index.ts";
import type { RoomSession } from "../session/session.ts";
import type { TurnReplay } from "./replay.ts";

/** A tap anywhere skips it, the button's included. */
export function replayScreen({ settings: { cover } }: Page, replay: TurnReplay, frame: View): Screen {
  const skip = () => replay.skip();
  const content = html`<main class="turn-replay" @click=${skip}>
    <div class="turn"><div><h1 class="name" tabindex="-1">${tHtml("replay.title", named(opponentOf(frame)))}</h1></div>
      ${button(t("demo.skip"), () => {})}</div>
    ${seaPanel(frame, nearSeat(frame), { cover, active: true, effects: replay.effects.recent })}
    ${sinkingScene(frame, replay.effects.recent)}
  </main>`;
  return { name: "replay", content, onClose: skip };
}

export function handOffDialog(page: Page, session: RoomSession, view: View) {
  const next = nextGameCard(page, session.handOff.games);
  return stackedDialog(
    "handOff.title",
    html`<p class="name muted">${tHtml("handOff.away", named(opponentOf(view)))}</p>
    <blockquote class="chat-bubble">${newsFor(view)}</blockquote>
    ${reminder(session.invitation, view, "handOff.send", "primary large")}
    ${session.subscriber.isOffering ? noticesButton(page, t("notices.offer.long")) : nothing}
    ${next ? html`<h3>${t("handOff.next")}</h3>${next}` : nothing}`,
  );
}
