// What the screens before a game share: the picture, and the ways into a game and into the demo.
/** @import { Page } from "./page.js" */
import { html } from "lit-html";
import { t } from "../text/words.js";
import { button, followLink } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";

/** @param {string} look @param {unknown} heading @param {string} line @param {unknown} controls */
export function scene(look, heading, line, controls) {
  return html`<main class="scene ${look}">
    <div class="hero"><h1 tabindex="-1">${heading}</h1><p>${line}</p></div>
    <div class="stack">${controls}</div>
  </main>`;
}

/** @param {Page} page */
export function waysToPlay(page) {
  return html`${button(t("home.friend"), () => page.showDialog("friend"), { look: "primary large", icon: "friends" })}
    <div class="row others">${button(t("home.computer"), () => page.showDialog("computer"), { icon: "chip" })}
      ${button(t("home.find"), () => page.go("/find"), { icon: "search" })}</div>`;
}

/** @param {Page} page @param {string} address */
export const demoLink = (page, address) =>
  html`<a class="button quiet" href=${address} @click=${followLink(() => page.go(address))}>${icon("play")}<span>${t("demo.title")}</span></a>`;
