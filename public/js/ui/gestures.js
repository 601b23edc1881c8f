// Keys and taps that belong to the whole page.
import { attempt } from "../demo/lesson.js";
import { rotate } from "../room/placing.js";
import { state } from "../store.js";

/** By the key's place as well as its letter: an Arabic keyboard has no R. @param {KeyboardEvent} event */
export function rotateOnR({ key, code, ctrlKey, metaKey, altKey }) {
  const isR = key?.toLowerCase() === "r" || (code === "KeyR" && !/^[a-z]$/i.test(key));
  if (!isR || ctrlKey || metaKey || altKey || state.dialog || !document.body.dataset.screen?.endsWith("placing"))
    return;
  if (state.demo) attempt(state.demo, "rotate");
  else if (state.room) rotate(state.room);
}

let lastTapped = "";

/** A double tap's second half must not act on whatever the first put under the finger. @param {MouseEvent} event */
export function ignoreSecondTap(event) {
  const tapped = `${document.body.dataset.screen} ${state.dialog}`;
  const flips = event.target instanceof Element && event.target.closest(".rematch");
  if (event.detail > 1 && (flips || tapped !== lastTapped)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTapped = tapped;
  }
}
