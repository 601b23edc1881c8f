// The bar at the top of every screen. Reactions live here, where they can never cover a grid.
/** @import { Outage } from "../session/transport.js" */
/** @import { Key } from "../text/words.js" */
/** @import { Page, Search, Session } from "./page.js" */
import { html, nothing } from "lit-html";
import { betweenPeople } from "../game/seats.js";
import { nameOf } from "../text/names.js";
import { t } from "../text/words.js";
import { followLink, iconButton, languagePicker } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { reactionBubble, reactionPicker } from "../widgets/reactions.js";

/** @param {Page} page @param {Session} session */
function picker(page, session) {
  const { view, reactions } = session;
  if (!view?.you || !betweenPeople(view) || !page.settings.reactions) return nothing;
  return reactionPicker(
    reactions.picking,
    (open) => session.pickReaction(open),
    (emoji) => session.react(emoji),
  );
}

/** @param {string} look @param {Key} label @param {() => unknown} action */
export const matterButton = (look, label, action) =>
  html`<button type="button" class="matter ${look}" @click=${action}><span>${t(label)}</span></button>`;

/** @param {Page} page @param {Outage} outage */
export function reconnecting(page, outage) {
  if (outage === "spent") return matterButton("admit", "spent.short", () => page.showDialog("spent"));
  return html`<p class="reconnecting" role="status"><span class="spinner"></span>${t(outage === "unreadable" ? "link.waiting" : "link.reconnecting")}</p>`;
}

/** @param {Page} page @param {Session} session */
function news(page, { view, stage, outage, takeover, matters: { current }, reactions: { shown } }) {
  // The big screen shows these two itself, large.
  const big = stage.kind === "watch" || stage.kind === "seat-free";
  if (view && takeover.offered) return matterButton("admit", "takeover.short", () => page.showDialog("takeover"));
  if (view && outage && !big && stage.kind !== "closed") return reconnecting(page, outage);
  if (view && shown && !big) return reactionBubble(shown.emoji, nameOf(view[shown.by]));
  if (!current || !("view" in stage)) return null;
  return matterButton(current, `${current}.short`, () => page.showDialog(current));
}

/** Says that a search goes on behind this screen, and leads to where it can be stopped. @param {Page} page @param {Search} search */
const stillLooking = (page, { status }) =>
  html`<button type="button" class="matter" @click=${() => page.go("/find")}><span class="status"><span class="spinner"></span>${t(["down", "full", "spent"].includes(status) ? "find.retrying" : "find.short")}</span></button>`;

/**
 * @param {Page} page @param {{ atHome: boolean, search: Search | null, gathering?: { back: unknown, title: unknown } }} where
 * @param {Session | null} session
 */
export function topBar(page, { atHome, search, gathering }, session) {
  const title = search ? stillLooking(page, search) : atHome ? nothing : html`<p class="brand">${t("title")}</p>`;
  const toHome = html`<a class="tool" href="/" aria-label=${t("home")} @click=${followLink(() => page.go("/"))}>${icon("home")}</a>`;
  return html`<header class="bar">
    ${gathering?.back ?? (atHome ? nothing : toHome)}
    <div class="middle">${(session && news(page, session)) ?? gathering?.title ?? title}</div>
    ${session ? picker(page, session) : nothing}
    ${languagePicker((language) => page.chooseLanguage(language))}
    ${iconButton("menu", "menu.title", () => page.showDialog("menu"))}
  </header>`;
}
