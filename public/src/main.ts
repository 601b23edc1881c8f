// Gives the app this browser's storage and network.
import { App } from "./app/app.ts";
import { engine } from "./net/engine.ts";
import { fetchPrivateQr, fetchQr, look, postJson } from "./net/http.ts";
import { openShelves } from "./storage/local-games.ts";
import { onceInBrowser } from "./storage/once.ts";
import { Passes } from "./storage/passes.ts";
import { HeldSeats } from "./storage/saved-seats.ts";
import { browserMemory, tabMemory } from "./storage/stores.ts";

const container = document.querySelector("#app") as HTMLElement;
const excuse = document.querySelector("#unstarted") as HTMLElement;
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
