import { html } from "lit-html";
import { MOVE_ADDRESS } from "../../game/address.ts";
import { t } from "../../i18n/words.ts";
import { noticesAreOn, pushOf } from "../../net/subscriber.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { button } from "../../ui/controls.ts";
import { turnOff, turnOn } from "./switch.ts";

/** The app on the home screen shares no storage with Safari, so the player's games have to be moved to it. */
function homeScreenSteps(page: Page) {
  return html`<p>${t("notices.iphone")}</p>
    <ol class="steps">${t("notices.iphone.steps")
      .split("\n")
      .map((step) => html`<li>${step}</li>`)}</ol>
    ${button(t("move.title"), () => page.go(MOVE_ADDRESS), { icon: "phone", focus: true })}`;
}

function switchControls(page: Page, services: Services, codeOnScreen: string | null) {
  const isOn = noticesAreOn(page, services);
  const toggle = () => (isOn ? turnOff(page, services) : turnOn(page, services, codeOnScreen));
  return html`<p>${t(isOn ? "notices.on" : "notices.how")}</p>
    ${button(t(isOn ? "notices.turnOff" : "notices.turnOn"), toggle, { variant: isOn ? "" : "primary large", icon: "bell", focus: true })}
    <small class="muted">${t("notices.privacy")}</small>`;
}

export function noticeSettings(page: Page, services: Services, codeOnScreen: string | null) {
  const support = pushOf(services).support();
  if (support === "no") return html`<p>${t("notices.blocked")}</p>`;
  return html`<div class="stack">${support === "yes" ? switchControls(page, services, codeOnScreen) : homeScreenSteps(page)}</div>`;
}
