// The ways between the map and a task.

import { localAddress, VOYAGE_ADDRESS } from "../../game/address.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { gameIdOf, type Task } from "./tasks.ts";

/** Kept with a duel's game, once its captain has been met. */
export const INTRODUCED = "introduced";

let returning = false;

/** Opens a task's unfinished try, or else a new one. A try `again` is always new, and skips a duel's introduction. */
export function openTask(page: Page, { games }: Services, task: Task, { replace = false, again = false }) {
  const id = gameIdOf(task);
  const last = games.find(id);
  if (again || !last || last.card?.over)
    games.put({ id, row: "", setup: { task: task.game }, seenAt: Date.now(), kept: { [INTRODUCED]: again } });
  page.go(localAddress(id), { replace });
}

export function returnToMap(page: Page) {
  returning = true;
  page.go(VOYAGE_ADDRESS, { replace: true });
  returning = false;
}

/** A map that opens in a task's history entry hands it on to the next task, so that entries do not pile up. */
export const isReturningToMap = () => returning;
