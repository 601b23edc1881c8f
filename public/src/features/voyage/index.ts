// The voyage: a map of ports, each with tasks that teach one idea. It runs on the device.

import "../../i18n/voyage/index.ts";
import { html } from "lit-html";
import { t } from "../../i18n/words.ts";
import type { Controller } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { localNotice } from "../../ui/outage-notice.ts";
import { withPuzzle } from "../puzzle/index.ts";
import { localController } from "../room/index.ts";
import { Attempt } from "./attempt.ts";
import { face } from "./faces.ts";
import { openMap } from "./map.ts";
import { returnToMap } from "./navigation.ts";
import { duelProgress, taskName, taskScreen } from "./task-screens.ts";
import { captainOf, gameIdOf, TASKS } from "./tasks.ts";

/** `id` is that of a task's game. With none, it opens the map. */
export function openVoyage(id: string | null, page: Page, services: Services): Controller {
  if (!id) return openMap(page, services);
  const task = TASKS.find((each) => gameIdOf(each) === id);
  if (!task) return { screen: () => localNotice(page, "noRoom") };
  const [attempt, captain] = [new Attempt(task, page, services), captainOf(task)];
  const base = localController(page, attempt.room, (stage) => taskScreen(page, attempt, stage));
  const duelTitle = () => {
    const { view } = attempt.room;
    return html`<p class="brand duel-title">${captain && face(captain)}${view?.phase === "battle" ? duelProgress(task, view) : taskName(task)}</p>`;
  };
  const restart = () => button(t("voyage.restart"), () => attempt.open(task), { icon: "rotate" });
  return {
    ...withPuzzle(attempt.puzzle, base),
    bar: () => ({
      ...base.bar(),
      back: iconButton("anchor", "voyage.map", () => returnToMap(page)),
      title: "duel" in task.game ? duelTitle() : undefined,
    }),
    // A duel is given up by resigning, which asks first.
    menu: () => ("duel" in task.game ? base.menu() : { actions: restart() }),
  };
}
