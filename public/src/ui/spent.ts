// What a player is told, and offered, while the server's allowance for the day is spent.
/** @import { Sheet } from "./dialog.ts" */
/** @import { Page } from "../app/page.ts" */
import { html } from "lit-html";
import { resumePhrase } from "../i18n/problems.ts";
import { rich, t } from "../i18n/words.ts";
import { button } from "./controls.ts";

/** @param {Page} page */
export const gamesOnDevice = (page) => html`
  ${button(t("home.computer"), () => page.showDialog("computer"), { look: "primary", icon: "chip" })}
  <div class="row">${button(t("pair.title"), () => page.showDialog("pair"))} ${button(t("daily.title"), () => page.go("/daily"))}</div>`;

/** @param {Page} page @param {unknown} [takeover] the offer to go on with practice on the device @returns {Sheet} */
export const spentSheet = (page, takeover) => ({
  title: "notice.spent",
  body: html`<div class="stack"><p>${rich(...resumePhrase())}</p>${takeover || gamesOnDevice(page)}</div>`,
});
