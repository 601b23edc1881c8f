// Gives the app this browser's storage and network.
import { App } from "./app/app.js";
import { engine } from "./net/engine.js";
import { fetchPrivateQr, fetchQr, look, postJson } from "./net/http.js";
import { onceInBrowser } from "./storage/once.js";
import { browserMemory, tabMemory } from "./storage/stores.js";
import { HeldSeats } from "./storage/saved-seats.js";
import { Passes } from "./storage/passes.js";
import { openShelves } from "./storage/local-games.js";

const container = /** @type {HTMLElement} */ (document.querySelector("#app"));
const excuse = /** @type {HTMLElement} */ (document.querySelector("#unstarted"));
const app = new App(container, new URL(import.meta.url).pathname, browserMemory, {
  post: postJson,
  look,
  fetchQr,
  fetchPrivateQr,
  offerCarry: onceInBrowser("carryOffered", browserMemory),
  seats: new HeldSeats(browserMemory),
  passes: new Passes(browserMemory, tabMemory),
  tab: tabMemory,
  browser: browserMemory,
  engine,
  ...openShelves({ memory: browserMemory, tab: tabMemory }),
});
if (!document.documentElement.hasAttribute("data-too-old")) {
  excuse.toggleAttribute("data-starting");
  app
    .start()
    .then((started) => started && excuse.remove())
    .finally(() => excuse.removeAttribute("hidden"));
}
