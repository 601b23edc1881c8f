// Passing messages: spoken for screen readers, and shown for everyone.
/** @import { Phrase } from "../i18n.js" */
import { t } from "../i18n.js";
import { state, update } from "../store.js";

const TOAST_MS = 4500;
const KEPT_ANNOUNCEMENTS = 20;

/** @param {string} text */
export function announce(text) {
  // A modal dialog makes the rest of the page inert, so it has a live region of its own.
  const region = document.querySelector("dialog[open] .announcer") ?? document.querySelector("#announcer");
  region?.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region && region.childElementCount > KEPT_ANNOUNCEMENTS) region.firstElementChild?.remove();
}

/** @param {Phrase} phrase */
export function toast(phrase) {
  update(state, { toast: phrase });
  announce(t(...phrase));
  setTimeout(() => state.toast === phrase && update(state, { toast: null }), TOAST_MS);
}

/** Shows what is wrong under the form in front of the player. @param {Phrase} phrase */
export function complain(phrase) {
  update(state, { problem: phrase });
  announce(t(...phrase));
}
