/** @import { Command } from "../wire.js" */
/** @import { Scope } from "../browser/scope.js" */
/** @import { View } from "../game/known.js" */
/** @import { Services, Shell } from "./surroundings.js" */
import { timeAllowed } from "../game/clock.js";
import { ownSide } from "../game/seats.js";
import { NO_SHOW_MS, Search } from "./search.js";

/** For a player who came late, or refreshed. */
const LEAST_WAIT_MS = 3000;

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
      this.leave(view, view.round === 1 ? Search.takeUpAfter(this.#tab, view.code) : undefined);
      this.#shell.toast({ kind: "news", phrase: ["find.noShow"] });
    });
  }

  /** It leaves no offer standing, and no card on home for a game that was never played. @param {View} view */
  leave(view, address = "/find") {
    if (ownSide(view)?.rematch) this.#owner.request({ type: "rematch", round: view.round, want: false });
    if (view.phase === "placing") this.#owner.forgetSeat();
    this.#shell.go(address, { replace: true });
  }
}
