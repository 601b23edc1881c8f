// What a player is told, and offered, while the server's allowance for the day is spent.

import { html } from "lit-html";
import type { Page } from "../app/page.ts";
import { resumePhrase } from "../i18n/problems.ts";
import { rich, t } from "../i18n/words.ts";
import { button } from "./controls.ts";
import type { Sheet } from "./dialog.ts";

export const gamesOnDevice = (page: Page) => html`
  ${button(t("home.computer"), () => page.showDialog("computer"), { look: "primary", icon: "chip" })}
  <div class="row">${button(t("pair.title"), () => page.showDialog("pair"))} ${button(t("daily.title"), () => page.go("/daily"))}</div>`;

/** @param takeover the offer to go on with practice on the device */
export const spentSheet = (page: Page, takeover?: unknown): Sheet => ({
  title: "notice.spent",
  body: html`<div class="stack"><p>${rich(...resumePhrase())}</p>${takeover || gamesOnDevice(page)}</div>`,
});
