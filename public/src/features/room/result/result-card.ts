// The picture of a result, for sharing. It has no grid, which would reveal where a player likes to hide ships.

import { type Look, lookIn } from "../../../game/looks.ts";
import { movesBy, reportOf } from "../../../game/moves.ts";
import type { Rank } from "../../../game/ranks.ts";
import { fleetCells } from "../../../game/sea.ts";
import { nearSeat, other, type Side, type View } from "../../../game/view.ts";
import { named, nameOf } from "../../../i18n/names.ts";
import { storyText } from "../../../i18n/phrases.ts";
import { t } from "../../../i18n/words.ts";
import { colour, drawText, INNER, MARGIN, renderCard, WIDTH } from "../../../ui/share-card.ts";

const [SHOTS_IN_A_ROW, SIDE_HEIGHT] = [34, 195];

function drawBadge(ctx: CanvasRenderingContext2D, { creature, colour }: Look, x: number, y: number, radius: number) {
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fill();
  drawText(ctx, creature, { x, y: y + 0.45 * radius, size: 1.25 * radius, ink: "night" });
}

/** A name, its hits, and a dot for each of its moves. */
function drawSide(ctx: CanvasRenderingContext2D, view: View, side: Side, top: number, rank?: Rank) {
  const fromStart = (x: number) => (ctx.direction === "rtl" ? WIDTH - MARGIN - x : MARGIN + x);
  const title = side.bot ? t(`level.${side.bot}`) : rank && side.seat === view.you && t(`rank.${rank}`);
  const [name, won] = [title ? `${nameOf(side)} · ${title}` : nameOf(side), side.seat === view.winner];
  const line = { y: top + 50, size: 54, ink: won ? "brass" : "text" };
  drawBadge(ctx, lookIn(view, side.seat), fromStart(36), top + 32, 36);
  drawText(ctx, `\u2068${name}\u2069`, { ...line, x: fromStart(88), align: "start", maxWidth: INNER - 290 });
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
  const [won, story] = [view.winner === view.you, storyText(view)];
  return renderCard({ medalSize: won ? 140 : 0, invitation: t("share.play") }, (ctx) => {
    const headline = won ? t("share.headline") : t("end.winner", named(view.winner && view[view.winner]));
    if (won) drawBadge(ctx, lookIn(view, nearSeat(view)), WIDTH / 2, 566, 37);
    drawText(ctx, headline, { y: 715, size: 76, ink: "text" });
    drawText(ctx, story, { y: 785, size: 52, ink: "brass-light" });
    drawText(ctx, ending, { y: story ? 843 : 790, size: 38, ink: "muted" });
    for (const [index, seat] of [nearSeat(view), other(nearSeat(view))].entries()) {
      const side = view[seat];
      if (side) drawSide(ctx, view, side, 880 + index * SIDE_HEIGHT, rank);
    }
  });
}
