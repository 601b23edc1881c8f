/** @import { HeldSeat } from "../room/seats.js" */
import { html, nothing } from "lit-html";
import { rich, t } from "../i18n.js";
import { gamesToOffer } from "../room/seats.js";
import { keepForTab } from "../room/state.js";
import { follow, go } from "../router.js";
import { showDialog } from "../store.js";
import { codeForm } from "../ui/code-form.js";
import { button, roomCode } from "../ui/controls.js";
import { icon } from "../ui/icons.js";

const GAMES_OFFERED = 3;

/** @param {HeldSeat} held */
function gameCard({ code, token, opponent, practice, over }) {
  const resume = () => {
    keepForTab(code, { token });
    go(`/r/${code}`);
  };
  const what = practice
    ? t("home.resumePractice")
    : opponent
      ? rich("home.resumeWith", { name: opponent })
      : t("home.resumeWaiting");
  return html`<button type="button" class="resume" @click=${resume}>${icon("anchor")}
    <span><b>${t(over ? "home.result" : "home.resume")}</b><small class="name">${what}</small></span>${practice ? nothing : roomCode(code)}</button>`;
}

export function home() {
  return html`<main class="home-screen">
    <div class="hero"><h1 tabindex="-1">${t("title")}</h1><p>${t("tagline")}</p></div>
    <div class="stack">
      ${gamesToOffer().slice(0, GAMES_OFFERED).map(gameCard)}
      ${button(t("home.friend"), () => showDialog("friend"), { look: "primary large", icon: "friends" })}
      ${button(t("home.computer"), () => showDialog("computer"), { look: "large", icon: "chip" })}
      ${codeForm()}
      <p class="links"><a class="button quiet" href="/demo" @click=${follow}>${icon("play")}<span>${t("demo.title")}</span></a>
        ${button(t("rules.title"), () => showDialog("rules"), { look: "quiet", icon: "book" })}</p>
    </div>
  </main>`;
}
