// Gives the app this browser's storage and network.
import { App } from "./app/app.js";
import { device } from "./browser/device.js";
import { engine } from "./browser/engine.js";
import { getJson, postJson } from "./browser/http.js";
import { carryOffer } from "./browser/in-app.js";
import { browserMemory, tabMemory } from "./browser/storage.js";
import { HeldSeats } from "./session/held-seats.js";
import { openShelves } from "./session/shelves.js";
import { SocketLink } from "./session/socket-link.js";

const container = /** @type {HTMLElement} */ (document.querySelector("#app"));
const excuse = /** @type {HTMLElement} */ (document.querySelector("#unstarted"));
const app = new App(container, new URL(import.meta.url).pathname, browserMemory, {
  openTransport: (address, token, listener) => new SocketLink(address, token, listener, device),
  post: postJson,
  look: getJson,
  offerCarry: carryOffer(navigator.userAgent, browserMemory),
  seats: new HeldSeats(browserMemory),
  tab: tabMemory,
  engine,
  ...openShelves({ memory: browserMemory, tab: tabMemory }),
});
excuse.toggleAttribute("data-starting");
app
  .start()
  .then((started) => started && excuse.remove())
  .finally(() => excuse.removeAttribute("hidden"));
