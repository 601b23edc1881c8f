// The battle's layout, which rooms, the TV and the demo share.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { isPaused } from "../game/clock.ts";
import { incomingHit } from "../game/moves.ts";
import { nearSeat, needsOneHit, other, type View } from "../game/view.ts";
import { clockPhrase, matchPointPhrase, turnPhrase } from "../i18n/phrases.ts";
import { t, tHtml } from "../i18n/words.ts";
import { LONG_TURN_MISSES } from "../protocol.ts";
import { icon } from "../ui/icons.ts";
import { type TimeLeft, timer } from "../ui/timer.ts";
import { activeEffects } from "./effect-canvas.ts";
import type { ShotEffect } from "./effect-drawing.ts";
import { scoreCard, shipsAfloat } from "./score.ts";
import { type SeaOptions, seaPanel } from "./sea-panel.ts";
import { landingDelay } from "./shot-effects.ts";

/** Both are always drawn and CSS shows one, which is cheaper than replacing the icon at each turn. */
const TURN_ICONS = html`<span class="turn-icons">${icon("target")}${icon("wait")}</span>`;

/** The turn's number, or how much of it is left. */
function turnCount({ mode, turn, shots_left: count }: View) {
  if (mode === "long" && count) {
    const dots = Array.from(
      { length: LONG_TURN_MISSES },
      (_, index) => html`<i class=${index < count ? "left" : ""}></i>`,
    );
    return html`<span class="misses">${dots}</span><b>${t("battle.missesLeft", { count })}</b>`;
  }
  const rule = mode === "salvo" && count ? t("battle.shotsLeft", { count }) : mode === "streak" && t("mode.streak");
  return html`<span>${t(mode === "classic" ? "battle.turn" : "battle.shot", { turn })}</span> ${rule ? html`<b>${rule}</b>` : nothing}`;
}

/** Shows whose turn it is, the time left, and any match point. */
export function turnBanner(view: View, left: TimeLeft | null, action: unknown = nothing) {
  const mine = Boolean(view.you) && view.to_move === view.you && !isPaused(view);
  const matchPoint = matchPointPhrase(view);
  const note = matchPoint ?? clockPhrase(view);
  return html`<div class="turn ${mine ? "mine" : ""} ${matchPoint ? "match-point" : ""}">
    ${left ? timer(left) : TURN_ICONS}
    <div><h1 class="name" tabindex="-1">${tHtml(...turnPhrase(view))}</h1>
      ${note ? html`<p class="name turn-note">${tHtml(...note)}</p>` : nothing}</div>
    ${action}
    <p>${turnCount(view)}</p>
  </div>`;
}

/** The screen's edge flashes when the player is hit, and stays red or gold while one hit would end the game. */
function edgeGlow(view: View, effects: ShotEffect[]) {
  const opponent = other(nearSeat(view));
  const incomingHit = activeEffects(effects)
    .filter(({ by, report }) => by === opponent && report?.result !== "miss")
    .at(-1);
  return html`${matchPointPhrase(view) ? html`<div class="edge-glow ${needsOneHit(view, opponent) ? "" : "winning"}"></div>` : nothing}
    ${incomingHit ? keyed(incomingHit.firedAt, html`<div class="edge-glow incoming" .style=${landingDelay(incomingHit.report)}></div>`) : nothing}`;
}

export function battlefield(view: View, effects: ShotEffect[], enemy: SeaOptions, own: SeaOptions) {
  const me = nearSeat(view);
  return html`${seaPanel(view, other(me), { active: view.to_move === me, effects, incomingHit: incomingHit(view), ...enemy })}
    ${seaPanel(view, me, { effects, ...own })}
    <div class="panel">${scoreCard(view, me)} ${scoreCard(view, other(me))} ${shipsAfloat(view, me, t("score.enemyAfloat"))}</div>
    ${edgeGlow(view, effects)}`;
}
