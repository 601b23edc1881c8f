// The player's skill in their last games, oldest first. Like every chart here, it runs left to right.

import { html, nothing, svg } from "lit-html";
import type { GameResult } from "../../game/rivals.ts";
import { percent, t } from "../../i18n/words.ts";
import { SKILL_GAMES } from "./history.ts";

const [LEFT, WIDTH, TOP, HEIGHT] = [46, 246, 8, 64];

export function skillChart(results: GameResult[]) {
  const games = results
    .slice(0, SKILL_GAMES)
    .flatMap(({ skill, won }) => (typeof skill === "number" ? { skill, won } : []))
    .reverse();
  if (!games.length) return nothing;
  const skills = games.map(({ skill }) => skill);
  // Most players stay within a narrow band, whose changes a scale from 0 would hide.
  const lowest = Math.min(0.5, Math.floor(Math.min(...skills) * 4) / 4);
  const x = (index: number) => LEFT + WIDTH * (games.length > 1 ? index / (games.length - 1) : 0.5);
  const y = (skill: number) => TOP + (HEIGHT * (1 - skill)) / (1 - lowest);
  const mean = skills.reduce((sum, skill) => sum + skill) / skills.length;
  return html`<section class="skill">
    <div class="legend"><h2>${t("rivals.skill")}</h2><span>${t("rivals.mean")} <b dir="ltr">${percent(mean)}</b></span></div>
    <svg viewBox="0 0 300 80" role="img" aria-label="${t("rivals.skill")}: ${skills.map(percent).join(t("comma"))}">
      ${[lowest, 1].map((skill) => svg`<path class="axis" d="M${LEFT} ${y(skill)}h${WIDTH}"/><text x=${LEFT - 8} y=${y(skill) + 4}>${percent(skill)}</text>`)}
      <polyline points=${skills.map((skill, index) => `${x(index)},${y(skill)}`).join(" ")} />
      ${games.map(({ skill, won }, index) => svg`<circle class=${won ? "win" : "loss"} cx=${x(index)} cy=${y(skill)} r="3.5"/>`)}
    </svg>
    <small class="muted">${t("rivals.skill.how", { games: SKILL_GAMES })}</small>
  </section>`;
}
