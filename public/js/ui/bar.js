// The bar at the top of every screen.
/** @import { Emoji } from "../wire.js" */
/** @import { Room } from "../room/state.js" */
import { html, nothing } from "lit-html";
import { nameOf, t } from "../i18n.js";
import { react } from "../room/commands.js";
import { CLOSED, FINAL_CLOSES } from "../room/link.js";
import { follow, switchLanguage } from "../router.js";
import { showDialog, state, update } from "../store.js";
import { iconButton } from "./controls.js";
import { icon } from "./icons.js";

/** @type {Record<Emoji, string>} */
const FACES = { hello: "👋", nice: "👏", ouch: "😖", think: "🤔", hurry: "⏳", gg: "🤝" };

export function languageSwitch() {
  const other = state.settings.language === "ar" ? "en" : "ar";
  return html`<button type="button" class="tool language" lang=${other} @click=${switchLanguage}>${t("otherLanguage")}</button>`;
}

/** Reactions live in the bar, where they can never cover a grid. @param {Room} room */
function reactions(room) {
  const { view, pickingReaction: open } = room;
  if (!view?.you || !view.guest || view.guest.bot || !state.settings.reactions) return nothing;
  /** @param {HTMLElement} from */
  const backToToggle = (from) => from.closest(".reactions")?.querySelector("button")?.focus();
  /** @param {Emoji} emoji @returns {(event: { currentTarget: HTMLElement }) => void} */
  const pick = (emoji) => (event) => {
    backToToggle(event.currentTarget);
    react(room, emoji);
  };
  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  function closeOnEscape({ key, currentTarget }) {
    if (key !== "Escape") return;
    backToToggle(currentTarget);
    update(room, { pickingReaction: false });
  }
  const choices = /** @type {Emoji[]} */ (Object.keys(FACES)).map(
    (
      emoji,
    ) => html`<button type="button" class="tool face" aria-label=${t(`react.${emoji}`)} title=${t(`react.${emoji}`)}
      @click=${pick(emoji)}>${FACES[emoji]}</button>`,
  );
  return html`<div class="reactions ${open ? "open" : ""}" @keydown=${closeOnEscape}>
    <button type="button" class="tool" aria-label=${t("react.open")} aria-expanded=${open}
      @click=${() => update(room, { pickingReaction: !open })}>${icon(open ? "close" : "smile")}</button>
    ${open ? choices : nothing}
  </div>`;
}

/** @param {Room | null} room */
function middle(room) {
  if (room?.view && !room.live && !FINAL_CLOSES.includes(room.closeCode)) {
    const label = room.closeCode === CLOSED.unreadable ? "link.waiting" : "link.reconnecting";
    return html`<p class="reconnecting" role="status"><span class="spinner"></span>${t(label)}</p>`;
  }
  if (room?.view && room.reaction) {
    const { by, emoji } = room.reaction;
    return html`<p class="reaction" aria-hidden="true"><span class="face">${FACES[emoji]}</span>
      <small class="name">${nameOf(room.view[by])}</small><b>${t(`react.${emoji}`)}</b></p>`;
  }
  return room || state.demo ? html`<p class="brand">${t("title")}</p>` : nothing;
}

export function bar() {
  const { room, demo } = state;
  return html`<header class="bar">
    ${room || demo ? html`<a class="tool" href="/" aria-label=${t("home")} @click=${follow}>${icon("home")}</a>` : nothing}
    <div class="middle">${middle(room)}</div>
    ${room ? reactions(room) : nothing} ${languageSwitch()} ${iconButton("menu", "menu.title", () => showDialog("menu"))}
  </header>`;
}
