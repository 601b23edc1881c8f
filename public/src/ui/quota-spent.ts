// What a player is told, and offered, while the server's daily quota is spent.

import { html } from "lit-html";
import { DAILY_ADDRESS } from "../game/address.ts";
import { resumePhrase } from "../i18n/problems.ts";
import { t, tHtml } from "../i18n/words.ts";
import type { Page } from "../ports/page.ts";
import { button } from "./controls.ts";
import { stackedDialog } from "./dialog.ts";

export const deviceGameButtons = (page: Page) => html`
  ${button(t("home.computer"), () => page.showDialog("computer"), { variant: "primary", icon: "chip" })}
  <div class="row">${button(t("twoPlayers.title"), () => page.showDialog("twoPlayers"))} ${button(t("daily.title"), () => page.go(DAILY_ADDRESS))}</div>`;

export const spentDialog = (page: Page) =>
  stackedDialog("notice.spent", html`<p>${tHtml(...resumePhrase())}</p>${deviceGameButtons(page)}`);
