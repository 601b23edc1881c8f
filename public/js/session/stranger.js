/** @import { Command } from "../wire.js" */
/** @import { Scope } from "../browser/scope.js" */
/** @import { View } from "../game/known.js" */
/** @import { Shell } from "./surroundings.js" */
import { timeAllowed } from "../game/clock.js";
import { ownSide } from "../game/seats.js";

/** From the start of the round. */
const NO_SHOW_MS = 15_000;
/** For a player who came late, or refreshed. */
const LEAST_WAIT_MS = 3000;

/** @typedef {{ request: (command: Command) => unknown, forgetSeat: () => void }} Owner */

/** An opponent from the queue: waiting for them to arrive, and leaving them for another. */
export class Stranger {
  /** While the link is down, they may well have come. */
  stopWaiting = () => {};
  #scope;
  #shell;
  #owner;

  /** @param {Scope} scope @param {Shell} shell @param {Owner} owner */
  constructor(scope, shell, owner) {
    this.#scope = scope;
    this.#shell = shell;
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

  /** It leaves no offer standing, and no card on home for a game that was never played. @param {View} view */
  leave(view) {
    if (ownSide(view)?.rematch) this.#owner.request({ type: "rematch", round: view.round, want: false });
    if (view.phase === "placing") this.#owner.forgetSeat();
    this.#shell.go("/find", { replace: true });
  }
}
