// The moment after a sinking: a band across the screen, in which that ship goes down. It takes no tap, and keeps clear
// of the grid that is fired at.

import { html, nothing, svg } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { View } from "../game/view.ts";
import { reportText } from "../i18n/phrases.ts";
import type { ShotEffect } from "./effect-drawing.ts";
import { landingDelay, SINKING_SCENE_MS } from "./shot-effects.ts";

/** Each kind of ship from the side, bow to the right, with its waterline at 46. ships.css colours them. */
const PROFILES = {
  carrier: svg`<path class="house" d="M112 32V19h6v-7h14v7h6v13z"/><path class="gun" d="M125 12V2m-5 4h10"/>
    <path class="house" d="M40 31l3-7 3 4h12l4 3zM72 31l3-7 3 4h12l4 3z"/>
    <path class="hull" d="M2 32h196l-4 5h-8l-12 19H22L12 37H4z"/><path class="paint" stroke-dasharray="7 5" d="M30 42h140"/>`,
  battleship: svg`<path class="gun" d="M46 32l-20-4M140 32l22-5M124 26l20-6M106 14V1m-5 5h10"/>
    <path class="house" d="M44 38v-8h16v8zM128 38v-8h15v8zM66 38V27h8V15h10v12h12V14h16v10h14v14z"/>
    <path class="hull" d="M14 38h140l34-5-16 23H26z"/><path class="paint" stroke-dasharray="0.1 9" stroke-width="2.5" d="M44 43h112"/>`,
  cruiser: svg`<path class="gun" d="M134 32l17-5M108 18V4m-5 5h10"/>
    <path class="house" d="M122 38v-8h14v8zM62 39V29h10l2-11h12l1 11h11V18h16l4 8v13z"/>
    <path class="hull" d="M32 39h104l36-6-16 23H40z"/><path class="paint" stroke-dasharray="0.1 9" stroke-width="2.5" d="M56 43h84"/>`,
  submarine: svg`<path class="gun" d="M112 20V7h7M104 20v-8"/><path class="house" d="M92 38l5-18h22q5 0 5 18z"/>
    <path class="hull" d="M30 30h7l8 10q15-5 40-5h62q23 0 23 10t-23 11H85q-25 0-40-5l-8 6h-7l3-12z"/>
    <path class="paint" stroke-dasharray="0.1 9" stroke-width="3" d="M70 41h76"/>`,
  destroyer: svg`<path class="gun" d="M126 33l14-5M104 21V8m-4 4h8"/>
    <path class="house" d="M116 39v-8h12v8zM72 40V31h6l2-9h9v9h7V21h13l3 7v12z"/>
    <path class="hull" d="M50 40h74l32-6-15 22H57z"/><path class="paint" stroke-dasharray="0.1 9" stroke-width="2.5" d="M70 44h56"/>`,
};

/** Screen readers hear of the sinking from the narration. */
export function sinkingScene(view: View, effects: ShotEffect[]) {
  const sinking = effects.findLast(({ report }) => report?.result === "sunk");
  const [report, wreck] = [sinking?.report, sinking?.report?.wrecks.at(-1)];
  if (!sinking || !report || !wreck || performance.now() >= sinking.landsAt + SINKING_SCENE_MS) return nothing;
  const isLoss = view.you && report.by !== view.you;
  const scene = html`<div class="sinking-scene ${isLoss ? "loss" : ""}" aria-hidden="true" .style=${landingDelay(report)}>
    <div class="victim"><div><svg class="ship" viewBox="0 0 200 58">${PROFILES[wreck.kind]}</svg><i class="blaze"></i></div>
      <i class="plume"></i></div>
    <b>${reportText(view, { ...report, wrecks: [wreck] })}</b>
  </div>`;
  return keyed(sinking.landsAt, scene);
}
