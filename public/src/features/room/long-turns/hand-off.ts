import type { Scope } from "../../../browser/scope.ts";
import { needsReminder, waitsForOpponent } from "../../../game/seats.ts";
import type { View } from "../../../game/view.ts";
import type { Page } from "../../../ports/page.ts";
import type { Services } from "../../../ports/services.ts";
import { GameList } from "../../home/index.ts";

/** The last shot is seen to land first. */
const DELAY_MS = 1200;

export const isHandOffDue = (view: View) => view.mode === "long" && view.phase !== "over" && needsReminder(view);

/** When a long turn ends while the friend is away, it offers to tell them, and looks for the player's next game. */
export class HandOff {
  readonly games;
  #cancel = () => {};
  #scope;
  #page;

  constructor(scope: Scope, page: Page, services: Services) {
    this.games = new GameList(page, services);
    this.#scope = scope;
    this.#page = page;
    scope.signal.addEventListener("abort", () => this.games.end());
  }

  onView(before: View | null, view: View) {
    if (!isHandOffDue(view)) return this.#cancel();
    // A host who placed before the guest came has done nothing new when that guest joins and leaves.
    if (!before?.guest || !before.you || before.round !== view.round || waitsForOpponent(before)) return;
    this.games.recheck(view.code);
    this.#cancel = this.#scope.after(DELAY_MS, () => this.#page.showDialogIfFree("handOff"));
  }
}
