/** @import { Card } from "../session/game-list.js" */
/** @import { GameList, Page } from "./page.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { withinItsLine } from "../game/name.js";
import { isYourMove } from "../session/game-list.js";
import { rich, t } from "../text/words.js";
import { button, followLink } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { roomCode } from "../widgets/invitation.js";
import { codeForm } from "./code-form.js";

const CARDS_UNFOLDED = 3;

/** @param {Page} page @param {GameList} games @param {Card} card */
function gameCard(page, games, { held, status, opponent }) {
  const against = held.practice
    ? t("home.resumePractice")
    : opponent
      ? rich("home.resumeWith", { name: withinItsLine(opponent) })
      : t("home.resumeFriend");
  function dismiss() {
    games.dismiss(held);
    page.toast({ kind: "news", phrase: [held.practice ? "home.dismissedPractice" : "home.dismissed"] });
  }
  return html`<div class="game ${isYourMove(status) ? "yours" : ""}" data-status=${status}>
    <button type="button" class="resume" @click=${() => page.resume(held)}>${icon(isYourMove(status) ? "target" : "anchor")}
      <span><b>${t(`game.${status}`)}</b><span><small class="name">${against}</small>${held.practice ? nothing : roomCode(held.code)}</span></span></button>
    <button type="button" class="tool" aria-label=${t("home.dismiss", { code: held.code })} @click=${dismiss}>${icon("close")}</button>
  </div>`;
}

/** @param {Page} page @param {GameList} games */
function gameCards(page, games) {
  /** Keyed, so that a press never passes to another game as answers reorder them. @param {Card[]} cards */
  const list = (cards) => cards.map((card) => keyed(card.held.token, gameCard(page, games, card)));
  const [first, more] = [games.cards.slice(0, CARDS_UNFOLDED), games.cards.slice(CARDS_UNFOLDED)];
  const folded = html`<details><summary>${t("home.more")} <b>${more.length}</b></summary><div class="stack">${list(more)}</div></details>`;
  return html`${list(first)}${more.length ? folded : nothing}`;
}

/** @param {Page} page @param {GameList} games */
export function home(page, games) {
  return html`<main class="home-screen">
    <div class="hero"><h1 tabindex="-1">${t("title")}</h1><p>${t("tagline")}</p></div>
    <div class="stack">
      ${gameCards(page, games)}
      ${button(t("home.friend"), () => page.showDialog("friend"), { look: "primary large", icon: "friends" })}
      ${button(t("home.computer"), () => page.showDialog("computer"), { look: "large", icon: "chip" })}
      ${codeForm(page)}
      <p class="links"><a class="button quiet" href="/demo" @click=${followLink(() => page.go("/demo"))}>${icon("play")}<span>${t("demo.title")}</span></a>
        ${button(t("rules.title"), () => page.showDialog("rules"), { look: "quiet", icon: "book" })}</p>
    </div>
  </main>`;
}
