/** @import { View } from "../wire.js" */
/** @import { Room } from "../room/state.js" */
import { html, nothing } from "lit-html";
import { nearSeat, other } from "../game/view.js";
import { rich, t } from "../i18n.js";
import { send } from "../room/commands.js";
import { howItEnded, rematch, reviewButton, tally } from "../ui/aftermath.js";
import { button } from "../ui/controls.js";
import { seaPanel } from "../ui/score.js";
import { resultPhrase } from "../ui/wording.js";

/** @param {Room} room @param {View} view */
export function end(room, view) {
  const me = nearSeat(view);
  const [won, shown] = [view.winner === me, Boolean(view[me]?.shown)];
  const show = () => send(room, { type: "show", round: view.round });
  return html`<main class="end ${won ? "won" : "lost"}">
    <div class="verdict">
      <img src=${won ? "/img/medal.svg" : "/img/buoy.svg"} alt="">
      <h1 tabindex="-1">${rich(...resultPhrase(view))}</h1>
      <p class="muted">${howItEnded(view)}</p>
      ${tally(view)}
    </div>
    <div class="seas">${seaPanel(view, other(me))} ${seaPanel(view, me)}</div>
    <div class="stack">
      ${rematch(room, view)}
      <div class="row compact">
        ${reviewButton(room, view)}
        ${view.guest?.bot ? nothing : button(t(shown ? "end.shown" : "end.show"), show, { icon: shown ? "check" : "eye", off: shown })}
      </div>
    </div>
  </main>`;
}
