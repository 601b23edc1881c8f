/** @import { View } from "../game/known.js" */
/** @import { Page, Session } from "./page.js" */
import { html, nothing } from "lit-html";
import { nearSeat, other } from "../game/view.js";
import { resultPhrase } from "../text/phrases.js";
import { rich, t } from "../text/words.js";
import { button } from "../widgets/controls.js";
import { seaPanel } from "../widgets/score.js";
import { howItEnded, rematch, reviewButton, tally } from "./aftermath.js";

/** @param {Page} page @param {Session} session @param {View} view */
export function end({ settings: { cover } }, session, view) {
  const me = nearSeat(view);
  const [won, shown] = [view.winner === me, Boolean(view[me]?.shown)];
  const show = () => session.send({ type: "show", round: view.round });
  return html`<main class="end ${won ? "won" : "lost"}">
    <div class="verdict">
      <img src=${won ? "/img/medal.svg" : "/img/buoy.svg"} alt="">
      <h1 tabindex="-1">${rich(...resultPhrase(view))}</h1>
      <p class="muted">${howItEnded(view)}</p>
      ${tally(view)}
    </div>
    <div class="seas">${seaPanel(view, other(me))} ${seaPanel(view, me, { cover })}</div>
    <div class="stack">
      ${rematch(session, view)}
      <div class="row compact">
        ${reviewButton(session, view)}
        ${view.guest?.bot || !view.fleet ? nothing : button(t(shown ? "end.shown" : "end.show"), show, { icon: shown ? "check" : "eye", off: shown, busy: session.pending?.type === "show" })}
      </div>
    </div>
  </main>`;
}
