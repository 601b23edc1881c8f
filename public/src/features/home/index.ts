// Home: the ways into a game, and the games under way. It is part of the first script.

import { nothing } from "lit-html";
import type { Controller } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { gamesDialog } from "./game-cards.ts";
import { GameList } from "./game-list.ts";
import { homeScreen, togetherDialog } from "./view.ts";

export function openHome(page: Page, services: Services): Controller {
  const games = new GameList(page, services);
  return {
    start: () => games.refresh(),
    end: () => games.end(),
    screen: () => ({ name: "home", content: homeScreen(page, games) }),
    bar: () => ({ back: nothing, title: nothing }),
    dialog: (kind) => (kind === "games" ? gamesDialog(page, games) : togetherDialog(page)),
    watchDialog: (kind) => () => kind !== "games" || games.cards.length > 0,
    onStorageChange: () => games.relist(),
    onWake: () => games.refresh(),
  };
}
