// What the screens before a game share: the picture, and the ways into a game and into the demo.

import { html } from "lit-html";
import { type Key, t } from "../i18n/words.ts";
import type { Page } from "../ports/page.ts";
import { button, followLink } from "./controls.ts";
import { icon } from "./icons.ts";

export function scene(className: string, heading: unknown, line: string, controls: unknown) {
  return html`<main class="scene ${className}">
    <div class="hero" aria-live="polite"><h1 tabindex="-1">${heading}</h1><p>${line}</p></div>
    <div class="stack">${controls}</div>
  </main>`;
}

/** With no network, it gives up being the main action to a game on the device. */
export const friendButton = (page: Page) =>
  button(t("home.friend"), () => page.showDialog("friend"), {
    variant: page.online ? "primary large" : "large",
    icon: "friends",
  });

export const demoLink = (page: Page, address: string, label: Key = "demo.title") =>
  html`<a class="button quiet" href=${address} @click=${followLink(() => page.go(address))}>${icon("play")}<span>${t(label)}</span></a>`;
