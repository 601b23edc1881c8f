import { html, nothing } from "lit-html";
import type { Scope } from "../browser/scope.ts";
import { t } from "../i18n/words.ts";

/** `share` is the fraction of the allowed time that is left. */
export type TimeLeft = { seconds: number; share: number; urgent: boolean };

/**
 * Reports the whole seconds left, at once and then at each tick down to 0, and returns a function that stops it.
 * It counts from the server's `due_in`, so that a wrong clock on the phone does not matter.
 */
export function countDown(scope: Scope, dueIn: number, report: (seconds: number, isTick: boolean) => void) {
  const dueAt = performance.now() + dueIn;
  let cancel = () => {};
  function count(isTick: boolean) {
    const milliseconds = Math.max(0, dueAt - performance.now());
    if (milliseconds) cancel = scope.after(Math.ceil(milliseconds % 1000) || 1000, () => count(true));
    report(Math.ceil(milliseconds / 1000), isTick);
  }
  count(false);
  return () => cancel();
}

/** The countdown ring. A screen reader can read it, but does not announce each second. */
export function timer(left: TimeLeft | null) {
  if (!left) return nothing;
  const { seconds, share, urgent } = left;
  const digits = seconds > 60 ? clockText(seconds) : seconds;
  return html`<span class="timer ${urgent ? "urgent" : ""}" role="timer" aria-label=${t("clock.left")} translate="no"
    .style=${`--share:${share}`}><b class=${seconds > 60 ? "long" : ""}>${digits}</b></span>`;
}

/** Minutes and seconds, as `2:41`. */
export const clockText = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
