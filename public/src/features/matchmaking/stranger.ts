import type { Scope } from "../../browser/scope.ts";
import { isWaitedFor, timeAllowed } from "../../game/clock.ts";
import { hasFired, hasNoResult, mayAbandon, ownSide, withStranger } from "../../game/seats.ts";
import type { View } from "../../game/view.ts";
import type { Page } from "../../ports/page.ts";
import type { Command } from "../../protocol.ts";
import type { KeyValueStore } from "../../storage/stores.ts";
import { NO_SHOW_MS, Search } from "./search.ts";

/** A player who came late, or refreshed, still waits this long. */
const MIN_WAIT_MS = 3000;
/** Time for a glance at another app. */
const HIDDEN_GRACE_MS = 6000;

/** A hidden page that a stranger is waiting on must not pass for a player who is there. */
export const keepsStrangerWaiting = (view: View | null, hiddenMs: number) =>
  Boolean(view && withStranger(view) && isWaitedFor(view) && !hasFired(ownSide(view)) && hiddenMs >= HIDDEN_GRACE_MS);

type StrangerOwner = { request: (command: Command) => unknown; forgetSeat: () => void };

/** An opponent from the queue: waiting for them to arrive, and leaving them for another. */
export class Stranger {
  /** Cancels the wait. An outage does so too, since the stranger may have arrived unseen. */
  stopWaiting = () => {};
  #scope;
  #page;
  #tab;
  #owner;

  constructor(scope: Scope, page: Page, tab: KeyValueStore, owner: StrangerOwner) {
    this.#scope = scope;
    this.#page = page;
    this.#tab = tab;
    this.#owner = owner;
  }

  /** Leaves for another search if the stranger, who is absent from `view`, does not arrive in time. */
  waitFor(view: View) {
    const waited = timeAllowed(view) - (view.due_in ?? 0);
    this.stopWaiting = this.#scope.after(Math.max(MIN_WAIT_MS, NO_SHOW_MS - waited), () => {
      this.leave(view);
      this.#page.toast({ kind: "news", phrase: ["find.noShow"] });
    });
  }

  /** Searches again, behind the game that the match interrupted. An unplayed match leaves no card on home. */
  leave(view: View) {
    if (mayAbandon(view)) this.#owner.request({ type: "abandon", round: view.round });
    if (mayAbandon(view) || hasNoResult(view)) this.#owner.forgetSeat();
    this.#page.go(Search.addressAfterFailedMatch(this.#tab, view.code), { replace: true });
  }
}
