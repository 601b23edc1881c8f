// Keys and taps that belong to the whole page.
/** @import { State } from "./state.js" */

/** By the key's place as well as its letter: an Arabic keyboard has no R. @param {KeyboardEvent} event @param {State} state */
export function rotateOnR({ key, code, ctrlKey, metaKey, altKey }, { place, dialog }) {
  const isR = key?.toLowerCase() === "r" || (code === "KeyR" && !/^[a-z]$/i.test(key));
  if (!isR || ctrlKey || metaKey || altKey || dialog) return;
  if (place.kind === "demo" && place.lesson?.stage === "placing") place.lesson.attempt("rotate");
  if (place.kind === "room" && place.session.stage.kind === "placing") place.session.editor.rotate();
}

/**
 * A double tap's second half must not act on whatever the first put under the finger.
 * @param {() => string} inFront names the screen and the dialog @returns {(event: MouseEvent) => void}
 */
export function secondTapGuard(inFront) {
  let lastTapped = "";
  return (event) => {
    if (event.detail > 1 && inFront() !== lastTapped) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTapped = inFront();
    }
  };
}
