// "Move my games": carries all that one browser knows of its player to another, in a file or a pasted text.

import "../../i18n/move/index.ts";
import type { Controller } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { Mover } from "./mover.ts";
import { moveScreen } from "./view.ts";

export function openMove(page: Page, services: Services): Controller {
  const mover = new Mover(page, services);
  return { screen: () => ({ name: "move", content: moveScreen(page, mover) }), canReload: () => false };
}
