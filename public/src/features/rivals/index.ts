// The player's history: their rivals, their skill, and a review of each game. None of it needs the server.

import "../../i18n/rivals/index.ts";
import type { Controller } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { reviewLayers, reviewScreen } from "../room/index.ts";
import { GameHistory } from "./history.ts";
import { historyScreen } from "./view.ts";

export function openRivals(page: Page, services: Services): Controller {
  const history = new GameHistory(page, services);
  const { reviewer } = history;
  return {
    start: () => history.measureSkill(),
    end: () => history.end(),
    screen: () =>
      reviewer.review
        ? reviewScreen(page, reviewer, reviewer.review, {})
        : { name: "rivals", content: historyScreen(page, history) },
    layers: () =>
      reviewer.review ? reviewLayers(reviewer, reviewer.review) : history.rival ? [() => history.showRival(null)] : [],
    canReload: () => !reviewer.review && !history.creator.busy,
  };
}
