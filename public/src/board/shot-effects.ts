import type { Scope } from "../browser/scope.ts";
import type { Sound } from "../browser/sound.ts";
import { reportsSince, type ShotReport, type View } from "../game/view.ts";
import type { Page } from "../ports/page.ts";
import type { Cell, Seat } from "../protocol.ts";
import type { ShotEffect } from "./effect-drawing.ts";

const FLIGHT_MS = 240;
/** A salvo and its answer may all be playing at once. */
const MAX_EFFECTS = 10;
const RESULT_MS = 5000;

/**
 * The shots and the ending that this page has just seen happen. Effects are drawn only from here, so a reload or a
 * return from the review replays none. Nothing waits for an effect.
 */
export class ShotEffects {
  /** Oldest first. */
  recent: ShotEffect[] = [];
  justEnded = false;
  #scope;
  #page;

  constructor(scope: Scope, page: Pick<Page, "redraw" | "whenOnScreen">) {
    this.#scope = scope;
    this.#page = page;
  }

  /** The player's own shot leaves at the tap, so its flight hides the wait for the server. */
  launch(by: Seat, at: Cell) {
    const firedAt = performance.now();
    this.#add({ by, at, report: null, firedAt, landsAt: firedAt + FLIGHT_MS });
  }

  /** Returns the milliseconds until the newest shot lands. */
  onView(before: View | null, view: View) {
    if (before?.round !== view.round) {
      [this.recent, this.justEnded] = [[], false];
      return 0;
    }
    if (view.winner && !before.winner) this.#markEnd();
    // A page that has missed several shots plays only the last.
    const shot = reportsSince(before, view).at(-1);
    if (!shot) return 0;
    const [{ by, report }, now] = [shot, performance.now()];
    const launched = this.recent.find((effect) => effect.by === by && effect.at === report.at);
    const wait = launched ? Math.max(0, launched.landsAt - now) : FLIGHT_MS;
    this.#add({ by, at: report.at, report, firedAt: now + wait - FLIGHT_MS, landsAt: now + wait });
    return wait;
  }

  #add(effect: ShotEffect) {
    const others = this.recent.filter(({ by, at }) => by !== effect.by || at !== effect.at);
    this.recent = [...others, effect].slice(-MAX_EFFECTS);
  }

  /** The time counts from the first paint, or a slow device would spend all of it drawing that frame. */
  #markEnd() {
    this.justEnded = true;
    this.#page.whenOnScreen(() =>
      this.#scope.after(RESULT_MS, () => {
        this.justEnded = false;
        this.#page.redraw();
      }),
    );
  }
}

export function shotSound({ you }: View, by: Seat, { result }: ShotReport): Sound {
  if (!you || by === you || result === "miss") return result;
  return result === "hit" ? "ownShipHit" : "shipLost";
}
