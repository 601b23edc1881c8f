// The battle's layout, which rooms, the TV and the demo share.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { isPaused } from "../game/clock.ts";
import { incomingHit } from "../game/moves.ts";
import { nearSeat, needsOneHit, other, type View } from "../game/view.ts";
import { clockPhrase, matchPointPhrase, turnPhrase } from "../i18n/phrases.ts";
import { t, tHtml } from "../i18n/words.ts";
import { LONG_TURN_MISSES, SEATS } from "../protocol.ts";
import { seatBadge } from "../ui/badge.ts";
import { type TimeLeft, timer } from "../ui/timer.ts";
import { activeEffects } from "./effect-canvas.ts";
import type { ShotEffect } from "./effect-drawing.ts";
import { scoreCard, shipsAfloat } from "./score.ts";
import { type SeaOptions, seaPanel } from "./sea-panel.ts";
import { landingDelay } from "./shot-effects.ts";
import { sinkingScene } from "./sinking-scene.ts";

/** Both are always drawn and CSS shows one, which is cheaper than replacing the badge at each turn. */
function turnBadges(view: View) {
  const badges = SEATS.map(
    (seat) => html`<span class=${seat === view.to_move ? "" : "idle"}>${seatBadge(view, seat)}</span>`,
  );
  return html`<span class="turn-badges">${badges}</span>`;
}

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
  return html`<span>${t("battle.shot", { turn })}</span> ${rule ? html`<b>${rule}</b>` : nothing}`;
}

/** Shows whose turn it is, the time left, and any match point. */
export function turnBanner(view: View, left: TimeLeft | null, action: unknown = nothing) {
  const mine = Boolean(view.you) && view.to_move === view.you && !isPaused(view);
  const matchPoint = matchPointPhrase(view);
  const note = matchPoint ?? clockPhrase(view);
  return html`<div class="turn ${mine ? "mine" : ""} ${matchPoint ? "match-point" : ""}">
    ${left ? timer(left) : turnBadges(view)}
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
  return html`${seaPanel(view, other(me), { active: view.to_move === me, effects, ...enemy })}
    ${seaPanel(view, me, { effects, incomingHit: incomingHit(view), ...own })}
    <div class="panel">${scoreCard(view, me)} ${scoreCard(view, other(me))} ${shipsAfloat(view, me, t("score.enemyAfloat"))}</div>
    ${edgeGlow(view, effects)} ${sinkingScene(view, effects)}`;
}
