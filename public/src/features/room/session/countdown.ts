import type { Scope } from "../../../browser/scope.ts";
import { isWaitedFor, timeAllowed } from "../../../game/clock.ts";
import type { View } from "../../../game/view.ts";
import { named } from "../../../i18n/names.ts";
import { t } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import { SEATS } from "../../../protocol.ts";
import { countDown, type TimeLeft } from "../../../ui/timer.ts";

/** The warning comes with a third of the time left, or with this many seconds if that is later. */
const MAX_WARNING_SECONDS = 10;
/** Seconds enough for a command to reach the server. */
const LAST_CHANCE_SECONDS = 2;

/** A room's time left, and its warnings. */
export class Countdown {
  /** Null while no time is running. */
  left: TimeLeft | null = null;
  /** The deadline that was last warned of, so that each gets one warning. */
  #warnedOf = "";
  #cancelTick = () => {};
  #scope;
  #page;
  #onLastChance;

  /** `onLastChance` runs in the last seconds of the player's own time. */
  constructor(scope: Scope, page: Page, onLastChance: (view: View) => void) {
    this.#scope = scope;
    this.#page = page;
    this.#onLastChance = onLastChance;
  }

  /** Call this when a view arrives, even if the pacer shows it later. */
  onView(view: View) {
    this.stop();
    if (view.due_in !== null)
      this.#cancelTick = countDown(this.#scope, view.due_in, (seconds, isTick) => this.#count(view, seconds, isTick));
  }

  stop() {
    this.#cancelTick();
    this.left = null;
  }

  #count(view: View, seconds: number, isTick: boolean) {
    const allowed = timeAllowed(view) / 1000;
    const urgent = seconds <= Math.min(MAX_WARNING_SECONDS, Math.ceil(allowed / 3));
    this.left = { seconds, share: seconds / allowed, urgent };
    if (urgent && seconds) this.#warn(view, seconds);
    if (!isTick) return;
    if (seconds <= LAST_CHANCE_SECONDS && isWaitedFor(view)) this.#onLastChance(view);
    this.#page.redraw();
  }

  #warn(view: View, count: number) {
    const deadline = [view.round, view.phase, view.turn].join();
    if (deadline === this.#warnedOf) return;
    this.#warnedOf = deadline;
    const time = t("seconds", { count });
    const late = view.to_move ?? SEATS.find((seat) => !view[seat]?.ready) ?? "host";
    this.#page.announce(
      isWaitedFor(view) ? t("clock.hurry", { time }) : t("clock.theirs", { time, ...named(view[late]) }),
    );
    if (isWaitedFor(view)) this.#page.play("hurry");
  }
}
