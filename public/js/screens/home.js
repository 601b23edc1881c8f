/** @import { HeldSeat } from "../session/held-seats.js" */
/** @import { Page } from "./page.js" */
import { html, nothing } from "lit-html";
import { rich, t } from "../text/words.js";
import { button, followLink } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { roomCode } from "../widgets/invitation.js";
import { codeForm } from "./code-form.js";

const GAMES_OFFERED = 3;

/** @param {Page} page @param {HeldSeat} held */
function gameCard(page, held) {
  const { code, opponent, practice, over } = held;
  const what = practice
    ? t("home.resumePractice")
    : opponent
      ? rich("home.resumeWith", { name: opponent })
      : t("home.resumeWaiting");
  return html`<button type="button" class="resume" @click=${() => page.resume(held)}>${icon("anchor")}
    <span><b>${t(over ? "home.result" : "home.resume")}</b><small class="name">${what}</small></span>${practice ? nothing : roomCode(code)}</button>`;
}

/** @param {Page} page @param {HeldSeat[]} games those to come back to */
export function home(page, games) {
  return html`<main class="home-screen">
    <div class="hero"><h1 tabindex="-1">${t("title")}</h1><p>${t("tagline")}</p></div>
    <div class="stack">
      ${games.slice(0, GAMES_OFFERED).map((held) => gameCard(page, held))}
      ${button(t("home.friend"), () => page.showDialog("friend"), { look: "primary large", icon: "friends" })}
      ${button(t("home.computer"), () => page.showDialog("computer"), { look: "large", icon: "chip" })}
      ${codeForm(page)}
      <p class="links"><a class="button quiet" href="/demo" @click=${followLink(() => page.go("/demo"))}>${icon("play")}<span>${t("demo.title")}</span></a>
        ${button(t("rules.title"), () => page.showDialog("rules"), { look: "quiet", icon: "book" })}</p>
    </div>
  </main>`;
}
