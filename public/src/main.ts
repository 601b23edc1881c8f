// Starts the app with this browser's storage and network.
import { App } from "./app/app.ts";
import { engine } from "./net/engine.ts";
import { http } from "./net/http.ts";
import { openLocalLists } from "./storage/local-games.ts";
import { Passes } from "./storage/passes.ts";
import { SavedSeats } from "./storage/saved-seats.ts";
import { browserStore, tabStore } from "./storage/stores.ts";

const container = document.querySelector("#app") as HTMLElement;
const failureMessage = document.querySelector("#unstarted") as HTMLElement;
const app = new App(container, new URL(import.meta.url).pathname, {
  http,
  engine,
  seats: new SavedSeats(browserStore),
  passes: new Passes(browserStore, tabStore),
  tab: tabStore,
  browser: browserStore,
  ...openLocalLists({ browser: browserStore, tab: tabStore }),
});
if (!document.documentElement.hasAttribute("data-too-old")) {
  failureMessage.toggleAttribute("data-starting");
  app
    .start()
    .then((started) => started && failureMessage.remove())
    .finally(() => failureMessage.removeAttribute("hidden"));
}
