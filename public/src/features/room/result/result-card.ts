// The picture of a result, for sharing. It has no grid, which would reveal where a player likes to hide ships.

import { movesBy, reportOf } from "../../../game/moves.ts";
import type { Rank } from "../../../game/ranks.ts";
import { fleetCells } from "../../../game/sea.ts";
import { nearSeat, other, type Side, type View } from "../../../game/view.ts";
import { nameOf } from "../../../i18n/names.ts";
import { t } from "../../../i18n/words.ts";
import { colour, drawText, INNER, MARGIN, renderCard, WIDTH } from "../../../ui/share-card.ts";

const [SHOTS_IN_A_ROW, SIDE_HEIGHT] = [34, 200];

/** A name, its hits, and a dot for each of its moves. */
function drawSide(ctx: CanvasRenderingContext2D, view: View, side: Side, top: number, rank?: Rank) {
  const fromStart = (x: number) => (ctx.direction === "rtl" ? WIDTH - MARGIN - x : MARGIN + x);
  const title = side.bot ? t(`level.${side.bot}`) : rank && side.seat === view.you && t(`rank.${rank}`);
  const [name, won] = [title ? `${nameOf(side)} · ${title}` : nameOf(side), side.seat === view.winner];
  const line = { y: top + 50, size: 54, ink: won ? "brass" : "text" };
  drawText(ctx, `\u2068${name}\u2069`, { ...line, x: fromStart(0), align: "start", maxWidth: INNER - 200 });
  drawText(ctx, `${side.hits.length}/${fleetCells(view.sea)}`, { ...line, x: fromStart(INNER), align: "end" });
  const pitch = INNER / SHOTS_IN_A_ROW;
  for (const [index, move] of movesBy(view, side.seat).entries()) {
    const [column, row] = [index % SHOTS_IN_A_ROW, Math.floor(index / SHOTS_IN_A_ROW)];
    const hit = reportOf(view, move).result !== "miss";
    ctx.fillStyle = colour(hit ? "hit" : "miss");
    ctx.beginPath();
    ctx.arc(fromStart((column + 0.5) * pitch), top + 96 + row * (pitch + 3), hit ? 12 : 6, 0, 2 * Math.PI);
    ctx.fill();
  }
}

/** Only for a game that is over. `ending` says in words how it ended, and `rank` is the player's own. */
export function resultCard(view: View, ending: string, rank?: Rank) {
  const won = view.winner === view.you;
  return renderCard({ medalSize: won ? 140 : 0, invitation: t("share.play") }, (ctx) => {
    const headline = won ? t("end.won") : t("end.winner", { name: nameOf(view.winner && view[view.winner]) });
    drawText(ctx, headline, { y: 730, size: 80, ink: "text" });
    drawText(ctx, ending, { y: 800, size: 42, ink: "muted" });
    for (const [index, seat] of [nearSeat(view), other(nearSeat(view))].entries()) {
      const side = view[seat];
      if (side) drawSide(ctx, view, side, 865 + index * SIDE_HEIGHT, rank);
    }
  });
}
