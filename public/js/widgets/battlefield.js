/** @import { View } from "../game/known.js" */
/** @import { SeaOptions } from "./score.js" */
import { html, nothing } from "lit-html";
import { attackBy, nearSeat, other } from "../game/view.js";
import { turnPhrase } from "../text/phrases.js";
import { rich, t } from "../text/words.js";
import { icon } from "./icons.js";
import { scoreCard, seaPanel, shipsAfloat } from "./score.js";

/** Whose turn it is. @param {View} view @param {unknown} [action] */
export function turnBanner(view, action = nothing) {
  const mine = Boolean(view.you) && view.to_move === view.you;
  const salvo = view.mode === "salvo" && view.shots_left;
  return html`<div class="turn ${mine ? "mine" : ""}">
    ${icon(mine ? "target" : "wait")}
    <h1 class="name" tabindex="-1">${rich(...turnPhrase(view))}</h1>
    ${action}
    <p><span>${t(view.mode === "classic" ? "battle.turn" : "battle.shot", { turn: view.turn })}</span>
      ${salvo ? html`<b>${t("battle.shotsLeft", { count: salvo })}</b>` : view.mode === "streak" ? html`<b>${t("mode.streak")}</b>` : nothing}</p>
  </div>`;
}

/** Both seas and the counters. @param {View} view @param {SeaOptions} enemy @param {SeaOptions} own */
export function battlefield(view, enemy, own) {
  const me = nearSeat(view);
  return html`${seaPanel(view, other(me), { active: view.to_move === me, ...enemy })} ${seaPanel(view, me, own)}
    <div class="panel">${scoreCard(view, me)} ${scoreCard(view, other(me))} ${shipsAfloat(attackBy(view, me), t("score.enemyAfloat"))}</div>`;
}
