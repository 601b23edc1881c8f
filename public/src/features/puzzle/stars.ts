import { html } from "lit-html";
import { t } from "../../i18n/words.ts";

export const MAX_STARS = 3;

/** One for finishing, and one for each of the `limits` that the cost is within. */
export const starsFor = (cost: number, limits: readonly number[]) => 1 + limits.filter((most) => cost <= most).length;

const PATH = "M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7-4.9-4.6 6.6-.8z";

export const star = (earned = true) =>
  html`<svg class="star ${earned ? "earned" : ""}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATH} /></svg>`;

export const starsText = (count: number) => t("stars.count", { count });

export function stars(count: number, outOf = MAX_STARS) {
  const drawn = Array.from({ length: outOf }, (_, index) => star(index < count));
  return html`<span class="stars" role="img" aria-label=${starsText(count)}>${drawn}</span>`;
}
