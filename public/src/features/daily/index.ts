// The daily puzzle, which runs on the device.

import "../../i18n/daily/index.ts";
import { Scope } from "../../browser/scope.ts";
import { today } from "../../game/days.ts";
import { t } from "../../i18n/words.ts";
import type { Controller } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { waitingScreen, withPuzzle } from "../puzzle/index.ts";
import { localController } from "../room/index.ts";
import { dailyToPlay } from "./calendar.ts";
import { DailyGame } from "./daily-game.ts";
import { pastDaysButton, pastDaysDialog, todayButton } from "./past-days.ts";
import { dailyScreen } from "./screens.ts";

/** A timer set for midnight would be late after the device has slept. */
const DATE_CHECK_MS = 1000;

export function openDaily(id: string | null, page: Page, services: Services): Controller {
  const [game, scope] = [new DailyGame(id ?? dailyToPlay(services.games), page, services), new Scope()];
  const base = withPuzzle(
    game.puzzle,
    localController(page, game.room, (stage) => dailyScreen(page, game, stage)),
  );
  scope.every(DATE_CHECK_MS, () => game.leaveIfOutdated());
  return {
    ...base,
    end() {
      scope.end();
      base.end();
    },
    screen() {
      const { stage } = game.room;
      const isLoading = stage.kind === "connecting" && stage.outage === "lost";
      return isLoading ? waitingScreen(page, game.puzzle, t("daily.title")) : base.screen();
    },
    menu: () => ({ actions: [game.day === today() ? "" : todayButton(page), pastDaysButton(page)] }),
    dialog: () => pastDaysDialog(page, game),
    onTap: (tap) => game.leaveIfOutdated() && tap.stopPropagation(),
  };
}
