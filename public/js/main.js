import { unlockSound } from "./browser/sound.js";
import { drawPage } from "./page.js";
import { route } from "./router.js";
import { onChange, state, update } from "./store.js";
import { ignoreSecondTap, rotateOnR } from "./ui/gestures.js";

const container = /** @type {HTMLElement} */ (document.querySelector("#app"));
onChange(() => drawPage(container));
addEventListener("popstate", route);
addEventListener("keydown", rotateOnR);
addEventListener("click", ignoreSecondTap, { capture: true });
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, unlockSound, { capture: true });
document.addEventListener("visibilitychange", () => update(state, {}));
route();
