// Finding a stranger: the queue, and the wait for them in the room.

import type { Controller } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import type { Search } from "./search.ts";
import { searchScreen } from "./view.ts";

export { Search } from "./search.ts";
export { keepsStrangerWaiting, Stranger } from "./stranger.ts";
export { awaitingStrangerScreen, newOpponentButton, searchStatus } from "./view.ts";

/** The app owns the search, since it can go on behind another screen. */
export const openSearch = (page: Page, search: () => Search | null): Controller => ({
  screen: () => ({ name: "find", content: searchScreen(page, search()) }),
});
