// Home: the ways into a game, and a card for each game under way. It is part of the first script.

import { nothing } from "lit-html";
import type { Controller } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { GameList } from "./game-list.ts";
import { homeScreen } from "./view.ts";

export function openHome(page: Page, services: Services): Controller {
  const games = new GameList(page, services);
  return {
    start: () => games.refresh(),
    end: () => games.end(),
    screen: () => ({ name: "home", content: homeScreen(page, games) }),
    bar: () => ({ back: nothing, title: nothing }),
    onStorageChange: () => games.relist(),
    onWake: () => games.refresh(),
  };
}
