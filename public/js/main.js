// Gives the app this browser's storage and network.
import { App } from "./app/app.js";
import { postJson } from "./browser/http.js";
import { browserMemory, tabMemory } from "./browser/storage.js";
import { HeldSeats } from "./session/held-seats.js";
import { SocketLink } from "./session/socket-link.js";

const container = /** @type {HTMLElement} */ (document.querySelector("#app"));
new App(container, new URL(import.meta.url).pathname, browserMemory, {
  openTransport: (address, token, listener) => new SocketLink(address, token, listener),
  post: postJson,
  seats: new HeldSeats(browserMemory),
  tab: tabMemory,
}).start();
