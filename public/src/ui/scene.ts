// What the screens before a game share: the picture, and the ways into a game and into the demo.
/** @import { GameList, Page } from "../app/page.ts" */
import { html, nothing } from "lit-html";
import { t } from "../i18n/words.ts";
import { button, followLink } from "./controls.ts";
import { icon } from "./icons.ts";

/** @param {string} look @param {unknown} heading @param {string} line @param {unknown} controls */
export function scene(look, heading, line, controls) {
  return html`<main class="scene ${look}">
    <div class="hero"><h1 tabindex="-1">${heading}</h1><p aria-live="polite">${line}</p></div>
    <div class="stack">${controls}</div>
  </main>`;
}

/** It wears a dot until the day is played. @param {Page} page @param {GameList["daily"]} daily */
function dailyButton(page, { done, streak }) {
  const note = streak ? html`<small>${t("daily.days", { count: streak })}</small>` : nothing;
  const label = html`${t("daily.title")}${done ? html` <span class="unseen">${t("daily.done")}</span>` : nothing} ${note}`;
  return button(label, () => page.go("/daily"), { look: done ? "" : "unplayed", icon: done ? "check" : "sun" });
}

/** With `daily`, the games on the device too. @param {Page} page @param {GameList["daily"]} [daily] */
export function waysToPlay(page, daily) {
  const onDevice =
    daily &&
    html`${button(t("pair.title"), () => page.showDialog("pair"), { icon: "tablet" })} ${dailyButton(page, daily)}`;
  return html`${button(t("home.friend"), () => page.showDialog("friend"), { look: page.online ? "primary large" : "large", icon: "friends" })}
    <div class="others">${button(t("home.computer"), () => page.showDialog("computer"), { look: page.online ? "" : "primary", icon: "chip" })}
      ${button(t("home.find"), () => page.go("/find"), { icon: "search" })} ${onDevice}</div>`;
}

/** @param {Page} page @param {string} address */
export const demoLink = (page, address) =>
  html`<a class="button quiet" href=${address} @click=${followLink(() => page.go(address))}>${icon("play")}<span>${t("demo.title")}</span></a>`;
