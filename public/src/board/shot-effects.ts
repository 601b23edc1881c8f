import type { Scope } from "../browser/scope.ts";
import type { View } from "../game/decode.ts";
import { reportsSince } from "../game/view.ts";
import type { Shell } from "../ports.ts";
import type { Cell, Seat } from "../protocol.ts";
import type { Strike } from "./effect-drawing.ts";

const FLIGHT_MS = 240;
/** A salvo and its answer may all be playing at once. */
const STRIKES_KEPT = 10;
const RESULT_MS = 5000;

/**
 * What has just happened in front of this page, and when. Effects are drawn from here alone, so a reload or a return
 * from the review replays none. Nothing waits for them.
 */
export class Moments {
  /** Oldest first. */
  strikes: Strike[] = [];
  justEnded = false;
  #scope;
  #shell;

  constructor(scope: Scope, shell: Pick<Shell, "redraw" | "whenSeen">) {
    this.#scope = scope;
    this.#shell = shell;
  }

  /** The player's own shot leaves at the tap, so its flight hides the wait for the server. */
  launch(by: Seat, at: Cell) {
    const firedAt = performance.now();
    this.#add({ by, at, report: null, firedAt, landsAt: firedAt + FLIGHT_MS });
  }

  /** Gives the milliseconds until the newest shot lands. */
  follow(before: View | null, view: View) {
    if (before?.round !== view.round) {
      [this.strikes, this.justEnded] = [[], false];
      return 0;
    }
    if (view.winner && !before.winner) this.#markEnd();
    // A page that has missed several shots plays only the last.
    const shot = reportsSince(before, view).at(-1);
    if (!shot) return 0;
    const [{ by, report }, now] = [shot, performance.now()];
    const launched = this.strikes.find((strike) => strike.by === by && strike.at === report.at);
    const wait = launched ? Math.max(0, launched.landsAt - now) : FLIGHT_MS;
    this.#add({ by, at: report.at, report, firedAt: now + wait - FLIGHT_MS, landsAt: now + wait });
    return wait;
  }

  #add(strike: Strike) {
    const others = this.strikes.filter(({ by, at }) => by !== strike.by || at !== strike.at);
    this.strikes = [...others, strike].slice(-STRIKES_KEPT);
  }

  /** Its time counts from when it is seen, or a slow device would spend all of it on drawing the first frame. */
  #markEnd() {
    this.justEnded = true;
    this.#shell.whenSeen(() =>
      this.#scope.after(RESULT_MS, () => {
        this.justEnded = false;
        this.#shell.redraw();
      }),
    );
  }
}
