// Which screen an address leads to.
import { endDemo, startDemo } from "./demo/lesson.js";
import { readCode } from "./game/code.js";
import { enterRoom, leaveRoom } from "./room/session.js";
import { saveSettings, state, update } from "./store.js";

/** Shows what the address bar names. */
export function route() {
  leaveRoom();
  endDemo();
  Object.assign(state, { dialog: null, problem: null, toast: null });
  const { pathname, search, hash } = location;
  if (pathname.startsWith("/r/")) {
    const code = readCode(pathname).code;
    // This also takes a private link's token out of the address bar.
    history.replaceState(history.state, "", (code ? `/r/${code}` : pathname) + search);
    enterRoom(code ?? null, new URLSearchParams(hash.slice(1)).get("seat"));
  } else if (pathname === "/demo") {
    startDemo();
  }
  update(state, {});
}

/** @param {string} path @param {string} [fragment] */
export function go(path, fragment = "") {
  const language = new URLSearchParams(location.search).get("lang");
  history.pushState(history.state, "", path + (language ? `?lang=${state.settings.language}` : "") + fragment);
  route();
}

/** Follows a link of our own with no page load. @param {MouseEvent & { currentTarget: HTMLAnchorElement }} event */
export function follow(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(event.currentTarget.pathname);
}

export function switchLanguage() {
  const language = state.settings.language === "ar" ? "en" : "ar";
  const address = new URL(location.href);
  // Left as it was, `?lang` would undo the choice at the next refresh.
  if (address.searchParams.has("lang")) address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
  saveSettings({ language });
}
