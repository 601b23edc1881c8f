import { unlockSound } from "./browser/sound.js";
import { attempt } from "./demo/lesson.js";
import { drawPage } from "./page.js";
import { rotate } from "./room/placing.js";
import { route } from "./router.js";
import { onChange, state, update } from "./store.js";

/** By the key's place as well as its letter: an Arabic keyboard has no R. @param {KeyboardEvent} event */
function rotateOnR({ key, code, ctrlKey, metaKey, altKey }) {
  const isR = key?.toLowerCase() === "r" || (code === "KeyR" && !/^[a-z]$/i.test(key));
  if (!isR || ctrlKey || metaKey || altKey || state.dialog || !document.body.dataset.screen?.endsWith("placing"))
    return;
  if (state.demo) attempt(state.demo, "rotate");
  else if (state.room) rotate(state.room);
}

const container = /** @type {HTMLElement} */ (document.querySelector("#app"));
onChange(() => drawPage(container));
addEventListener("popstate", route);
addEventListener("keydown", rotateOnR);
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, unlockSound, { capture: true });
document.addEventListener("visibilitychange", () => update(state, {}));
route();
