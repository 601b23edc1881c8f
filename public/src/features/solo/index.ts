// The games for one player, which run on the device: practice against the computer, and the daily sea.

import type { Controller } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { kindOf } from "../../storage/local-games.ts";
import { localController } from "../room/index.ts";
import { DailyGame, dailyToPlay } from "./daily-game.ts";
import { dailyScreen } from "./daily-view.ts";
import { openPractice } from "./practice.ts";

export function openSolo(id: string | null, page: Page, services: Services): Controller {
  const game = id ?? dailyToPlay(services.games);
  return kindOf(game) === "daily" ? openDaily(game, page, services) : openPractice(game, page, services);
}

function openDaily(id: string, page: Page, services: Services): Controller {
  const game = new DailyGame(id, page, services);
  return {
    ...localController(page, game.room, (stage) => dailyScreen(page, game, stage)),
    menu: () => ({}),
    onStorageChange: () => game.onStorageChange(),
  };
}
