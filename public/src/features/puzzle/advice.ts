// What the line under a puzzle says, and what it points to: a hint, or a tip for a first visit.

import { cellsOf, type Shape, shapeOf } from "../../game/grid.ts";
import { t } from "../../i18n/words.ts";
import type { Line, Sea, Step } from "../../protocol.ts";
import { type CountedLine, lineName } from "./lines.ts";

/** `outlines` are the lines, ships and cells that the text speaks of. */
export type Advice = { text: string; outlines: Shape[] };

export const TIP_COUNT = 4;

const shapeOfLine = ({ size: length }: Sea, line: Line): Shape =>
  "row" in line ? { x: 0, y: line.row, length, across: true } : { x: line.column, y: 0, length, across: false };

export function hintAdvice(sea: Sea, { why, cells }: Step): Advice {
  const key = `hint.${why.kind}` as const;
  switch (why.kind) {
    case "fill":
      return { text: t(key, { line: lineName(why.line) }), outlines: [shapeOfLine(sea, why.line)] };
    case "continues":
      return { text: t(key, { cell: why.at }), outlines: [shapeOf(`${why.at}-${why.at}`)] };
    case "covers":
    case "rules_out":
      return { text: t(key, { length: why.length }), outlines: [] };
    case "starves": {
      const values = { length: cellsOf(why.ship).length, cells: why.ship.replace("-", "–"), line: lineName(why.line) };
      return { text: t(key, values), outlines: [shapeOf(why.ship), shapeOfLine(sea, why.line)] };
    }
    default:
      return { text: t(key, { cell: cells[0] ?? "" }), outlines: [] };
  }
}

/** The tips teach on the puzzle itself. `tip` counts from 0. */
export function tipAdvice(sea: Sea, lines: CountedLine[], tip: number): Advice | undefined {
  const fullest = lines.reduce((most, each) => (each.count > most.count ? each : most));
  const [length = 0] = sea.ships;
  const about = (text: string, shown: CountedLine[]) => ({
    text,
    outlines: shown.map(({ line }) => shapeOfLine(sea, line)),
  });
  return [
    about(t("tip.counts", { line: lineName(fullest.line), count: fullest.count }), [fullest]),
    about(t("tip.complete"), lines.filter(({ complete }) => complete).slice(0, 1)),
    about(
      t("tip.longest", { length }),
      lines.filter(({ count }) => count >= length),
    ),
    about(t("tip.sure"), []),
  ][tip];
}
