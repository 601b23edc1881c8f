// The bar at the top of every screen. Reactions live here, where they can never cover a grid.

import { html, nothing } from "lit-html";
import { reactionBubble, reactionPicker } from "../features/room/reactions-view.ts";
import { betweenPeople, ownSide, withStranger } from "../game/seats.ts";
import { nameOf } from "../i18n/names.ts";
import type { Key } from "../i18n/words.ts";
import { rich, t } from "../i18n/words.ts";
import type { Outage } from "../net/transport.ts";
import { followLink, iconButton, languagePicker } from "../ui/controls.ts";
import { icon } from "../ui/icons.ts";
import type { Page, Search, Session } from "./page.ts";

function picker(page: Page, session: Session) {
  const { view, reactions } = session;
  if (!view?.you || !betweenPeople(view) || !page.settings.reactions) return nothing;
  return reactionPicker(
    reactions.picking,
    (open) => session.pickReaction(open),
    (emoji) => session.react(emoji),
  );
}

export const matterButton = (look: string, label: Key, action: () => unknown) =>
  html`<button type="button" class="matter ${look}" @click=${action}><span>${t(label)}</span></button>`;

export function reconnecting(page: Page, outage: Outage) {
  if (outage === "spent") return matterButton("admit", "spent.short", () => page.showDialog("spent"));
  return html`<p class="reconnecting" role="status"><span class="spinner"></span>${t(outage === "unreadable" ? "link.waiting" : "link.reconnecting")}</p>`;
}

function news(page: Page, { view, stage, outage, takeover, matters: { current }, reactions: { shown } }: Session) {
  // The big screen shows these two itself, large.
  const big = stage.kind === "watch" || stage.kind === "seat-free";
  if (view && takeover.offered) return matterButton("admit", "takeover.short", () => page.showDialog("takeover"));
  if (view && outage && !big && stage.kind !== "closed") return reconnecting(page, outage);
  const bubbles =
    view && !big ? Object.values(shown).map(({ by, emoji }) => reactionBubble(emoji, nameOf(view[by]))) : [];
  if (bubbles.length) return bubbles;
  if (!current || !("view" in stage)) return null;
  return matterButton(current, `${current}.short`, () => page.showDialog(current));
}

/** A stranger is told the name that the server gave them. */
function brand(session: Session | null) {
  const view = session?.view;
  if (!view || !withStranger(view)) return html`<p class="brand">${t("title")}</p>`;
  return html`<p class="brand name">${rich("find.you", { name: nameOf(ownSide(view)) })}</p>`;
}

/** Says that a search goes on behind this screen, and leads to where it can be stopped. */
const stillLooking = (page: Page, { status }: Search) =>
  status === "elsewhere"
    ? matterButton("", "find.elsewhere.short", () => page.go("/find"))
    : html`<button type="button" class="matter" @click=${() => page.go("/find")}><span class="status"><span class="spinner"></span>${t(["down", "full", "spent"].includes(status) ? "find.retrying" : "find.short")}</span></button>`;

export function topBar(
  page: Page,
  {
    atHome,
    search,
    call,
    gathering,
  }: {
    atHome: boolean;
    search: Search | null;
    call: { code: string; token: string } | null;
    gathering?: { back: unknown; title: unknown };
  },
  session: Session | null,
) {
  const called = call && matterButton("admit", "game.yourMatch", () => page.resume(call));
  const title = search ? stillLooking(page, search) : atHome ? nothing : brand(session);
  const toHome = html`<a class="tool" href="/" aria-label=${t("home")} @click=${followLink(() => page.go("/"))}>${icon("home")}</a>`;
  return html`<header class="bar">
    ${gathering?.back ?? (atHome ? nothing : toHome)}
    <div class="middle">${called ?? (session && news(page, session)) ?? gathering?.title ?? title}</div>
    ${session ? picker(page, session) : nothing}
    ${languagePicker((language) => page.chooseLanguage(language))}
    ${iconButton("menu", "menu.title", () => page.showDialog("menu"))}
  </header>`;
}
