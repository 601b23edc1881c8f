// What the screens before a game share: the picture, and the ways into a game and into the demo.

import { html, nothing } from "lit-html";
import { DAILY_ADDRESS, FIND_ADDRESS } from "../game/address.ts";
import type { DailyStatus } from "../game/days.ts";
import { t } from "../i18n/words.ts";
import type { Page } from "../ports/page.ts";
import { button, followLink } from "./controls.ts";
import { icon } from "./icons.ts";

export function scene(className: string, heading: unknown, line: string, controls: unknown) {
  return html`<main class="scene ${className}">
    <div class="hero"><h1 tabindex="-1">${heading}</h1><p aria-live="polite">${line}</p></div>
    <div class="stack">${controls}</div>
  </main>`;
}

/** The button has a dot until today's sea is played. */
function dailyButton(page: Page, { done, streak }: DailyStatus) {
  const note = streak ? html`<small>${t("daily.days", { count: streak })}</small>` : nothing;
  const label = html`${t("daily.title")}${done ? html` <span class="visually-hidden">${t("daily.done")}</span>` : nothing} ${note}`;
  return button(label, () => page.go(DAILY_ADDRESS), { variant: done ? "" : "unplayed", icon: done ? "check" : "sun" });
}

/** The buttons that start a game. With `daily`, they include two players and the daily sea. */
export function playButtons(page: Page, daily?: DailyStatus) {
  const onDevice =
    daily &&
    html`${button(t("twoPlayers.title"), () => page.showDialog("twoPlayers"), { icon: "tablet" })} ${dailyButton(page, daily)}`;
  return html`${button(t("home.friend"), () => page.showDialog("friend"), { variant: page.online ? "primary large" : "large", icon: "friends" })}
    <div class="others">${button(t("home.computer"), () => page.showDialog("computer"), { variant: page.online ? "" : "primary", icon: "chip" })}
      ${button(t("home.find"), () => page.go(FIND_ADDRESS), { icon: "search" })} ${onDevice}</div>`;
}

export const demoLink = (page: Page, address: string) =>
  html`<a class="button quiet" href=${address} @click=${followLink(() => page.go(address))}>${icon("play")}<span>${t("demo.title")}</span></a>`;
