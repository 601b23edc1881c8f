// The race to sink a fleet: each side's hits, move by move.

import { html, svg } from "lit-html";
import { reportOf } from "../../../game/moves.ts";
import { fleetCells } from "../../../game/sea.ts";
import { nearSeat, type View } from "../../../game/view.ts";
import { playerName } from "../../../i18n/names.ts";
import { t } from "../../../i18n/words.ts";
import { SEATS, type Seat } from "../../../protocol.ts";

const [LEFT, WIDTH, TOP, HEIGHT] = [26, 268, 9, 63];

export function raceChart(view: View, step: number, racing: Seat[]) {
  const seats = SEATS.filter((seat) => racing.includes(seat));
  const [{ moves }, goal] = [view, fleetCells(view.sea)];
  const title = t("review.race", { count: goal });
  const x = (count: number) => LEFT + (count / moves.length) * WIDTH;
  const y = (hits: number) => TOP + HEIGHT * (1 - hits / goal);
  const classOf = (seat: Seat) => (seat === nearSeat(view) ? "near" : "far");
  function line(seat: Seat) {
    const hitSteps = moves.flatMap((move, index) =>
      move.by === seat ? reportOf(view, move).hits.map(() => index + 1) : [],
    );
    const climbs = hitSteps.map((at, index) => `H${x(at)}V${y(index + 1)}`).join("");
    return svg`<path class=${classOf(seat)} d="M${LEFT} ${y(0)}${climbs}H${x(moves.length)}"/>`;
  }
  const totals = seats.map((seat) => `${playerName(view, seat)} ${view[seat]?.hits.length}`).join(t("comma"));
  return html`<section class="race">
    <div class="legend"><h2>${title}</h2>
      ${seats.map((seat) => html`<bdi class="name ${classOf(seat)}">${playerName(view, seat)}</bdi>`)}</div>
    <svg viewBox="0 0 300 80" role="img" aria-label="${title}: ${totals}">
      ${[0, goal].map((hits) => svg`<path class="axis" d="M${LEFT} ${y(hits)}h${WIDTH}"/><text x=${LEFT - 4} y=${y(hits) + 6}>${hits}</text>`)}
      ${seats.map(line)}<path class="now" d="M${x(step)} 0V80"/>
    </svg>
  </section>`;
}
