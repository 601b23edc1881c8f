// The race to 17: each side's hits, shot by shot.

import { html, svg } from "lit-html";
import { didHit, type ReviewedShot } from "../../../game/review-summary.ts";
import { nearSeat, type View } from "../../../game/view.ts";
import { playerName } from "../../../i18n/names.ts";
import { t } from "../../../i18n/words.ts";
import { FLEET_CELLS, SEATS, type Seat } from "../../../protocol.ts";

const [LEFT, WIDTH, TOP, HEIGHT] = [20, 274, 6, 68];

export function raceChart(view: View, shots: ReviewedShot[], step: number, racing: Seat[]) {
  const seats = SEATS.filter((seat) => racing.includes(seat));
  const x = (count: number) => LEFT + (count / shots.length) * WIDTH;
  const y = (hits: number) => TOP + HEIGHT * (1 - hits / FLEET_CELLS);
  const classOf = (seat: Seat) => (seat === nearSeat(view) ? "near" : "far");
  function line(seat: Seat) {
    const hitSteps = shots.flatMap((shot, index) => (shot.by === seat && didHit(shot) ? index + 1 : []));
    const climbs = hitSteps.map((at, index) => `H${x(at)}V${y(index + 1)}`).join("");
    return svg`<path class=${classOf(seat)} d="M${LEFT} ${y(0)}${climbs}H${x(shots.length)}"/>`;
  }
  const totals = seats.map((seat) => `${playerName(view, seat)} ${view[seat]?.hits.length}`).join(t("comma"));
  return html`<section class="race">
    <div class="legend"><h2>${t("review.race")}</h2>
      ${seats.map((seat) => html`<bdi class="name ${classOf(seat)}">${playerName(view, seat)}</bdi>`)}</div>
    <svg viewBox="0 0 300 80" role="img" aria-label="${t("review.race")}: ${totals}">
      ${[0, FLEET_CELLS].map((hits) => svg`<path class="axis" d="M${LEFT} ${y(hits)}h${WIDTH}"/><text x="15" y=${y(hits) + 4}>${hits}</text>`)}
      ${seats.map(line)}<path class="now" d="M${x(step)} 0V80"/>
    </svg>
  </section>`;
}
