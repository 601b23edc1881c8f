import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { limitMarks } from "../../game/name.ts";
import { type GameResult, rivalsOf } from "../../game/rivals.ts";
import { ageText } from "../../i18n/age.ts";
import { t, tHtml } from "../../i18n/words.ts";
import type { Page } from "../../ports/page.ts";
import { button, hitScore } from "../../ui/controls.ts";
import { icon } from "../../ui/icons.ts";
import { BUOY } from "../../ui/notice.ts";
import { friendButton } from "../../ui/scene.ts";
import { rivalCard } from "../home/index.ts";
import type { GameHistory } from "./history.ts";
import { skillChart } from "./skill-chart.ts";

function gameRow(history: GameHistory, result: GameResult, canReview: boolean) {
  const { id, at, opponent, won, score } = result;
  const who = opponent ? tHtml("home.resumeWith", { name: limitMarks(opponent) }) : t("rivals.stranger");
  const summary = html`<i class=${won ? "win" : "loss"}></i>
    <span><b><span>${t(won ? "rival.won" : "rival.lost")}</span> ${hitScore(score)}</b>
      <span><small class="name">${who}</small><small class="age">${ageText(at)}</small></span></span>`;
  if (!canReview) return html`<li class="game"><div class="resume">${summary}</div></li>`;
  return html`<li class="game"><button type="button" class="resume" aria-busy=${history.opening === id} @click=${() => history.open(result)}>
    ${summary}${icon("chart")}<span class="visually-hidden">${t("review.open")}</span></button></li>`;
}

function gameList(history: GameHistory, games: GameResult[]) {
  const { rival, reviewable, listed } = history;
  return html`<section class="stack">
    <h2 class="name" aria-live="polite">${rival ? tHtml("rivals.gamesWith", { name: limitMarks(rival) }) : t("rivals.games")}</h2>
    <ul class="stack">${games.slice(0, listed).map((game) => gameRow(history, game, reviewable.has(game.id)))}</ul>
    ${games.length > listed ? button(t("preset.more"), () => history.listMore(), { variant: "quiet" }) : nothing}
  </section>`;
}

const emptyScreen = (page: Page) => html`<main class="card-screen"><div class="stack">
    ${BUOY}
    <h1 tabindex="-1">${t("rivals.title")}</h1><p class="muted">${t("rivals.none")}</p>${friendButton(page)}
  </div></main>`;

/** A tap on a rival's score leaves only their card and their games, and another tap brings back the rest. */
export function historyScreen(page: Page, history: GameHistory) {
  const { results } = history;
  if (!results.length) return emptyScreen(page);
  const rivals = rivalsOf(results);
  const chosen = rivals.find(({ last }) => last.opponent === history.rival);
  const cards = repeat(
    chosen ? [chosen] : rivals,
    ({ last }) => last.opponent,
    (rival) => rivalCard(page, history.creator, rival, () => history.showRival(chosen ? null : rival.last.opponent)),
  );
  return html`<main class="long-page rivals">
    <div class="stack"><h1 tabindex="-1">${t("rivals.title")}</h1>${skillChart(results)}${cards}
      ${chosen ? button(t("rivals.everyone"), () => history.showRival(null), { variant: "quiet" }) : nothing}</div>
    ${gameList(history, chosen?.games ?? results)}
  </main>`;
}
