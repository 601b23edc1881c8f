// Starts the app with this browser's storage and network.
import { App } from "./app/app.ts";
import { engine } from "./net/engine.ts";
import { http } from "./net/http.ts";
import { openHistory, withSpaceFromReviews } from "./storage/history.ts";
import { openLocalLists } from "./storage/local-games.ts";
import { Passes } from "./storage/passes.ts";
import { SavedSeats } from "./storage/saved-seats.ts";
import { browserStore, tabStore } from "./storage/stores.ts";

const container = document.querySelector("#app") as HTMLElement;
const failureMessage = document.querySelector("#unstarted") as HTMLElement;
const stores = { browser: withSpaceFromReviews(browserStore), tab: tabStore };
const app = new App(container, new URL(import.meta.url).pathname, {
  http,
  engine,
  seats: new SavedSeats(stores.browser),
  passes: new Passes(stores.browser, tabStore),
  ...stores,
  ...openLocalLists(stores),
  ...openHistory(stores),
});
if (!document.documentElement.hasAttribute("data-too-old")) {
  failureMessage.toggleAttribute("data-starting");
  app
    .start()
    .then((started) => started && failureMessage.remove())
    .finally(() => failureMessage.removeAttribute("hidden"));
}
