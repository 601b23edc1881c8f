import { html, nothing } from "lit-html";
import { t } from "../i18n/words.ts";

/** `share` is the fraction of the allowed time that is left. */
export type TimeLeft = { seconds: number; share: number; urgent: boolean };

/** The countdown ring. A screen reader can read it, but does not announce each second. */
export function timer(left: TimeLeft | null) {
  if (!left) return nothing;
  const { seconds, share, urgent } = left;
  const digits = seconds > 60 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : seconds;
  return html`<span class="timer ${urgent ? "urgent" : ""}" role="timer" aria-label=${t("clock.left")} translate="no"
    .style=${`--share:${share}`}><b class=${seconds > 60 ? "long" : ""}>${digits}</b></span>`;
}
