/** @import { Command } from "../../protocol.ts" */
/** @import { Scope } from "../../browser/scope.ts" */
/** @import { View } from "../../game/decode.ts" */
/** @import { Services, Shell } from "../../ports.ts" */
import { isAwaited, timeAllowed } from "../../game/clock.ts";
import { hasFired, hasNoResult, mayAbandon, ownSide, withStranger } from "../../game/seats.ts";
import { NO_SHOW_MS, Search } from "./search.ts";

/** For a player who came late, or refreshed. */
const LEAST_WAIT_MS = 3000;
/** Time for a glance at another app. */
const HIDDEN_GRACE_MS = 6000;

/** A hidden page that a stranger is waiting on must not pass for a player who is there. @param {View | null} view @param {number} hiddenMs */
export const keepsStrangerWaiting = (view, hiddenMs) =>
  Boolean(view && withStranger(view) && isAwaited(view) && !hasFired(ownSide(view)) && hiddenMs >= HIDDEN_GRACE_MS);

/** @typedef {{ request: (command: Command) => unknown, forgetSeat: () => void }} Owner */

/** An opponent from the queue: waiting for them to arrive, and leaving them for another. */
export class Stranger {
  /** While the link is down, they may well have come. */
  stopWaiting = () => {};
  #scope;
  #shell;
  #tab;
  #owner;

  /** @param {Scope} scope @param {Shell} shell @param {Services["tab"]} tab @param {Owner} owner */
  constructor(scope, shell, tab, owner) {
    this.#scope = scope;
    this.#shell = shell;
    this.#tab = tab;
    this.#owner = owner;
  }

  /** @param {View} view one in which they have not arrived */
  waitFor(view) {
    const waited = timeAllowed(view) - (view.due_in ?? 0);
    this.stopWaiting = this.#scope.after(Math.max(LEAST_WAIT_MS, NO_SHOW_MS - waited), () => {
      this.leave(view);
      this.#shell.toast({ kind: "news", phrase: ["find.noShow"] });
    });
  }

  /** Looks again, from the game that the match interrupted. One that was never played leaves no card on home. @param {View} view */
  leave(view) {
    if (mayAbandon(view)) this.#owner.request({ type: "abandon", round: view.round });
    if (mayAbandon(view) || hasNoResult(view)) this.#owner.forgetSeat();
    this.#shell.go(Search.takeUpAfter(this.#tab, view.code), { replace: true });
  }
}
