// Draws the whole page from the state.
/** @import { Room } from "./room/state.js" */
import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { keepAwake } from "./browser/wake-lock.js";
import { sheet } from "./dialogs/sheet.js";
import { rich, t } from "./i18n.js";
import { FINAL_CLOSES } from "./room/link.js";
import { watchForClose } from "./room/review.js";
import { battle } from "./screens/battle.js";
import { demoScreen, demoStage } from "./screens/demo.js";
import { end } from "./screens/end.js";
import { home } from "./screens/home.js";
import { guestArrived, invite } from "./screens/invite.js";
import { joinScreen } from "./screens/join.js";
import { notice } from "./screens/notice.js";
import { placing, ready } from "./screens/placing.js";
import { reviewScreen } from "./screens/review.js";
import { seatFree, watch } from "./screens/watch.js";
import { state } from "./store.js";
import { bar } from "./ui/bar.js";
import { settleFocus } from "./ui/focus.js";

/** @param {Room} room @returns {[string, unknown]} */
function roomScreen(room) {
  const { view, review } = room;
  if (!view || FINAL_CLOSES.includes(room.closeCode)) return [`notice-${room.closeCode}`, notice(room)];
  if (review) return ["review", reviewScreen(room, view, review)];
  if (!view.you) {
    if (!room.watching) return ["join", joinScreen(room, view)];
    return view.guest ? ["watch", watch(room, view)] : ["seat-free", seatFree(room, view)];
  }
  if (room.inviting) return view.guest ? ["guest-arrived", guestArrived(room, view)] : ["invite", invite(room, view)];
  if (view.phase === "battle") return ["battle", battle(room, view)];
  if (view.phase === "over") return ["end", end(room, view)];
  return view.fleet ? ["ready", ready(room, view)] : ["placing", placing(room, view)];
}

/** The screen's name and its content. @returns {[string, unknown]} */
function screen() {
  if (state.room) return roomScreen(state.room);
  return state.demo ? [`demo-${demoStage(state.demo)}`, demoScreen(state.demo)] : ["home", home()];
}

/** What the page shows outside its own body. @param {string} name */
function dressDocument(name) {
  const { language } = state.settings;
  const view = state.room?.view;
  const root = document.documentElement;
  if (root.lang !== language) Object.assign(root, { lang: language, dir: language === "ar" ? "rtl" : "ltr" });
  document.body.dataset.screen = name;
  const yourTurn = view?.you && view.to_move === view.you && !name.startsWith("notice");
  document.title = t(yourTurn ? "titleYourTurn" : "title");
  keepAwake(name === "battle" || name === "watch");
  watchForClose(state.room);
}

/** @param {HTMLElement} container */
export function drawPage(container) {
  const [name, content] = screen();
  const toast = state.toast ? html`<p class="toast" aria-hidden="true">${rich(...state.toast)}</p>` : nothing;
  const focused = document.activeElement;
  dressDocument(name);
  render(html`${bar()}${keyed(name, content)}${sheet(toast)}${state.dialog ? nothing : toast}`, container);
  settleFocus(name, focused);
}
