// The last days' shots as bars, each crossed by its par.

import { html, svg } from "lit-html";
import { type DayResult, daysAfter } from "../../game/days.ts";
import { dateText } from "../../i18n/daily-phrases.ts";
import { t } from "../../i18n/words.ts";

const [DAYS, PITCH, BAR, TOP, HEIGHT] = [14, 21, 14, 12, 38];

export function daysChart(results: DayResult[], lastDay: string) {
  const days = Array.from({ length: DAYS }, (_, index) => daysAfter(lastDay, index + 1 - DAYS));
  const slots = days.map((day) => results.find(({ id }) => id === day));
  const played = slots.filter((result) => result !== undefined);
  const maxShots = Math.max(1, ...played.flatMap(({ shots, par }) => [shots, par]));
  const y = (shots: number) => TOP + HEIGHT * (1 - shots / maxShots);
  const bars = slots.map((result, index) => {
    const x = (index + 0.5) * PITCH;
    if (!result) return svg`<path class="missed" d="M${x - BAR / 2} ${y(0) - 1}h${BAR}"/>`;
    const { shots, par } = result;
    return svg`<rect class=${shots <= par ? "under" : ""} x=${x - BAR / 2} y=${y(shots)} width=${BAR} height=${y(0) - y(shots)} rx="2"/>
      <path d="M${x - BAR / 2 - 2} ${y(par)}h${BAR + 4}"/><text x=${x} y=${y(Math.max(shots, par)) - 3}>${shots}</text>`;
  });
  const spoken = played.map(
    ({ id, shots, par }) => `${dateText(id)}: ${t("daily.share", { shots: t("shots", { count: shots }), par })}`,
  );
  return html`<section class="days">
    <div class="legend"><h2>${t("daily.chart")}</h2><bdi>${t("daily.par")}</bdi></div>
    <svg viewBox="0 0 ${DAYS * PITCH} ${TOP + HEIGHT}" role="img" aria-label=${spoken.join(t("comma"))}>${bars}</svg>
  </section>`;
}
