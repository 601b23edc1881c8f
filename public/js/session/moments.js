/** @import { Cell, Seat } from "../wire.js" */
/** @import { Scope } from "../browser/scope.js" */
/** @import { View } from "../game/known.js" */
/** @import { Strike } from "../widgets/strikes.js" */
import { reportsSince } from "../game/view.js";
import { FLIGHT_MS } from "../widgets/strikes.js";

const STRIKE_MS = 2200;
const RESULT_MS = 5000;

/**
 * What has just happened in front of this page, for as long as its effects last. Effects are drawn from here alone,
 * so a reload or a return from the review replays none. Nothing waits for them.
 */
export class Moments {
  /** Oldest first. @type {(Strike & { since: number })[]} */
  strikes = [];
  justEnded = false;
  #scope;
  #onChange;

  /** @param {Scope} scope @param {() => void} onChange for an effect's end */
  constructor(scope, onChange) {
    this.#scope = scope;
    this.#onChange = onChange;
  }

  /** The player's own shot leaves at the tap, so its flight hides the wait for the server. @param {Seat} by @param {Cell} at */
  launch(by, at) {
    this.#add({ by, at, report: null, wait: 0 });
  }

  /** Gives the milliseconds until the newest shot lands. @param {View | null} before @param {View} view */
  follow(before, view) {
    if (before?.round !== view.round) {
      [this.strikes, this.justEnded] = [[], false];
      return 0;
    }
    if (view.winner && !before.winner) this.#markEnd();
    // A page that has missed several shots plays only the last.
    const shot = reportsSince(before, view).at(-1);
    if (!shot) return 0;
    const { by, report } = shot;
    const launched = this.strikes.find((strike) => strike.by === by && strike.at === report.at);
    const wait = launched ? Math.max(0, Math.min(FLIGHT_MS, launched.since + FLIGHT_MS - Date.now())) : FLIGHT_MS;
    this.#add({ by, at: report.at, report, wait });
    return wait;
  }

  /** @param {Strike} strike */
  #add(strike) {
    const added = { ...strike, since: Date.now() };
    // A shot keeps its place as it lands, since an element that is moved starts its animation again.
    const place = this.strikes.findIndex(({ by, at }) => by === added.by && at === added.at);
    this.strikes =
      place < 0 ? [...this.strikes, added] : this.strikes.map((old, index) => (index === place ? added : old));
    this.#scope.after(STRIKE_MS, () => {
      if (!this.strikes.includes(added)) return;
      this.strikes = this.strikes.filter((other) => other !== added);
      this.#onChange();
    });
  }

  #markEnd() {
    this.justEnded = true;
    this.#scope.after(RESULT_MS, () => {
      this.justEnded = false;
      this.#onChange();
    });
  }
}
