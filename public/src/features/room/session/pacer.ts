import type { Scope } from "../../../browser/scope.ts";
import { nextFrame } from "../../../game/playback.ts";
import type { View } from "../../../game/view.ts";

const PAUSE_MS = 750;
/** Shorter, since the player's own time is already running. */
const TIMED_PAUSE_MS = 400;
const LAST_SHOT_MS = 2100;

/** Shows the server's view one shot at a time, with a pause after each. The server has no timers to do this. */
export class Pacer {
  #shown: View | null = null;
  /** The view to catch up with. Null unless a pause is running. */
  #ahead: View | null = null;
  #scope;
  #show;

  constructor(scope: Scope, show: (view: View, before: View | null) => void) {
    this.#scope = scope;
    this.#show = show;
  }

  /** The server's latest view, which may not be on screen yet. */
  get latest() {
    return this.#ahead ?? this.#shown;
  }

  /** Returns whether it showed anything at once. */
  onView(latest: View) {
    const paused = Boolean(this.#ahead);
    this.#ahead = latest;
    if (!paused) this.#advance();
    return !paused;
  }

  #advance() {
    if (!this.#ahead) return;
    const [before, view] = [this.#shown, nextFrame(this.#shown, this.#ahead)];
    this.#shown = view;
    if (view === this.#ahead) this.#ahead = null;
    else
      this.#scope.after(view.to_move ? (view.clock ? TIMED_PAUSE_MS : PAUSE_MS) : LAST_SHOT_MS, () => this.#advance());
    this.#show(view, before);
  }
}
