import { html, nothing } from "lit-html";
import { t } from "../i18n/words.ts";
import type { Bar } from "../ports/controller.ts";
import type { Page } from "../ports/page.ts";
import { followLink, iconButton, languagePicker } from "../ui/controls.ts";
import { icon } from "../ui/icons.ts";

export function topBar(page: Page, { back, alert, title, tools = nothing }: Bar) {
  const toHome = html`<a class="tool" href="/" aria-label=${t("home")} @click=${followLink(() => page.go("/"))}>${icon("home")}</a>`;
  return html`<header class="bar">
    ${back ?? toHome}
    <div class="middle">${alert ?? title ?? html`<p class="brand">${t("title")}</p>`}</div>
    ${tools}
    ${languagePicker((language) => page.chooseLanguage(language))}
    ${iconButton("menu", "menu.title", () => page.showDialog("menu"))}
  </header>`;
}
