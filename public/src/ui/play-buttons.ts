import { html } from "lit-html";
import { FIND_ADDRESS } from "../game/address.ts";
import { t } from "../i18n/words.ts";
import type { Page } from "../ports/page.ts";
import { button } from "./controls.ts";
import { friendButton } from "./scene.ts";

/** The quickest ways into a game, for a player who has finished the demo. */
export function playButtons(page: Page) {
  return html`${friendButton(page)}
    <div class="others">${button(t("home.computer"), () => page.showDialog("computer"), { variant: page.online ? "" : "primary", icon: "chip" })}
      ${button(t("home.find"), () => page.go(FIND_ADDRESS), { icon: "search" })}</div>`;
}
