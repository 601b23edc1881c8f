import type { Scope } from "../browser/scope.ts";
import type { Sound } from "../browser/sound.ts";
import { type MoveReport, reportsSince } from "../game/moves.ts";
import type { View } from "../game/view.ts";
import type { Page } from "../ports/page.ts";
import type { Cell, Seat, Weapon } from "../protocol.ts";
import type { ShotEffect } from "./effect-drawing.ts";

const FLIGHT_MS = 240;
const WEAPON_FLIGHT_MS: Record<Weapon, number> = { sonar: 0, torpedo: 520, barrage: 340 };
/** A salvo and its answer may all be playing at once. */
const MAX_EFFECTS = 10;
const RESULT_MS = 5000;
/** From a sinking shot's landing until its scene is over. */
export const SINKING_SCENE_MS = 1900;

/** A style that holds back effects.css's animations, which are timed for a shot, until a slower weapon lands. */
export const landingDelay = (report: MoveReport | null | undefined) =>
  report?.weapon ? `--landing-delay:${WEAPON_FLIGHT_MS[report.weapon] - FLIGHT_MS}ms` : "";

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

  /** The player's own shot leaves at the tap, so its flight hides the wait for the server. A weapon does not. */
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
    const report = reportsSince(before, view).at(-1);
    if (!report) return 0;
    const [{ by, at, weapon }, now] = [report, performance.now()];
    const flight = weapon ? WEAPON_FLIGHT_MS[weapon] : FLIGHT_MS;
    const launched = this.recent.find((effect) => !weapon && !effect.report && effect.by === by && effect.at === at);
    const wait = launched ? Math.max(0, launched.landsAt - now) : flight;
    this.#add({ by, at, report, firedAt: now + wait - flight, landsAt: now + wait });
    // A timer may fire a little early, and the scene must be over when it draws.
    if (report.result === "sunk") this.#scope.after(wait + SINKING_SCENE_MS + 20, () => this.#page.redraw());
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

/** The sound of a move's landing. A sonar has none. */
export function landingSound({ you }: View, { by, weapon, result }: MoveReport): Sound | null {
  if (weapon === "sonar") return null;
  if (!you || by === you || result === "miss") return result;
  return result === "hit" ? "ownShipHit" : "shipLost";
}
