// The bar at the top of every screen. Reactions live here, where they can never cover a grid.
/** @import { Page, Session } from "./page.js" */
import { html, nothing } from "lit-html";
import { nameOf } from "../text/phrases.js";
import { t } from "../text/words.js";
import { followLink, iconButton, languageSwitch } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { reactionBubble, reactionPicker } from "../widgets/reactions.js";

/** @param {Page} page @param {Session} session */
function picker(page, session) {
  const { view, reactions } = session;
  if (!view?.you || !view.guest || view.guest.bot || !page.settings.reactions) return nothing;
  return reactionPicker(
    reactions.picking,
    (open) => reactions.setPicking(open),
    (emoji) => session.react(emoji),
  );
}

/** @param {Session} session */
function news({ view, stage, outage, reactions: { shown } }) {
  if (view && outage && stage.kind !== "closed") {
    const label = outage === "unreadable" ? "link.waiting" : "link.reconnecting";
    return html`<p class="reconnecting" role="status"><span class="spinner"></span>${t(label)}</p>`;
  }
  return view && shown && reactionBubble(shown.emoji, nameOf(view[shown.by]));
}

/** @param {Page} page @param {boolean} atHome @param {Session | null} session */
export function topBar(page, atHome, session) {
  const toHome = html`<a class="tool" href="/" aria-label=${t("home")} @click=${followLink(() => page.go("/"))}>${icon("home")}</a>`;
  return html`<header class="bar">
    ${atHome ? nothing : toHome}
    <div class="middle">${(session && news(session)) ?? (atHome ? nothing : html`<p class="brand">${t("title")}</p>`)}</div>
    ${session ? picker(page, session) : nothing}
    ${languageSwitch(page.settings.language, (language) => page.chooseLanguage(language))}
    ${iconButton("menu", "menu.title", () => page.showDialog("menu"))}
  </header>`;
}
