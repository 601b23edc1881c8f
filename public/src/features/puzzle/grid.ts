// A puzzle's grid: the counts beside it, the pencil marks on it, and whatever the advice points to.

import { html, nothing } from "lit-html";
import type { Board } from "../../board/board.ts";
import type { Mark } from "../../board/cells.ts";
import { bareSea } from "../../board/hunt-layout.ts";
import type { Shape } from "../../game/grid.ts";
import type { View } from "../../game/view.ts";
import { watersOf } from "../../game/waters.ts";
import { t } from "../../i18n/words.ts";
import type { Cell, Line } from "../../protocol.ts";
import { type CountedLine, labelOf, lineName } from "./lines.ts";
import type { Puzzle } from "./puzzle.ts";

const idOf = (line: Line) => `count-${labelOf(line)}`;

function count({ line, count, found, complete }: CountedLine) {
  const [label, isRow] = [labelOf(line), "row" in line];
  const words = t("puzzle.count", { line: lineName(line), count, found });
  return html`<b id=${idOf(line)} class=${complete ? "complete" : ""} role="img" aria-label=${words} data-count=${count}
    data-row=${isRow ? label : nothing} data-column=${isRow ? nothing : label}>${count}</b>`;
}

const outline = ({ x, y, length, across }: Shape) =>
  html`<i class="outline" .style=${`--x:${x};--y:${y};--w:${across ? length : 1};--h:${across ? 1 : length}`}></i>`;

function marksOf(puzzle: Puzzle, { host: { shots } }: View, lines: CountedLine[]) {
  const marks: Record<Cell, Mark> = {};
  const add = (cell: Cell, more: Mark) => Object.assign(marks, { [cell]: { ...marks[cell], ...more } });
  for (const { line, cells, complete } of lines)
    for (const cell of cells) {
      add(cell, { describedBy: `${marks[cell]?.describedBy ?? ""} ${idOf(line)}`.trim() });
      if (complete && !shots.includes(cell)) add(cell, { ruledOut: true });
    }
  for (const cell of puzzle.notes.pencilled) if (!shots.includes(cell)) add(cell, { pencilled: true });
  for (const cell of shots.slice(0, puzzle.clues?.given)) add(cell, { given: true, last: false });
  return marks;
}

export function puzzleGrid(puzzle: Puzzle, view: View, label: string, flags: Board["flags"]) {
  const [lines, hint] = [puzzle.lines(view), puzzle.hint(view)];
  const stroke = puzzle.pencilChosen ? puzzle.stroke : nothing;
  const hinted = Object.fromEntries(
    hint?.cells.map((cell) => [cell, hint.is_ship ? "target" : "hinted"] as const) ?? [],
  );
  const counts = (kind: "row" | "column") =>
    html`<div class="${kind}-counts">${lines.filter(({ line }) => kind in line).map(count)}</div>`;
  const sea = bareSea({
    grid: puzzle.room.view && "enemy",
    label,
    waters: watersOf(view, "guest"),
    marks: marksOf(puzzle, view, lines),
    flags: { ...hinted, ...flags },
    overlay: puzzle.advice(view)?.outlines.map(outline),
    margin: [counts("row"), counts("column")],
    effects: puzzle.room.effects.recent,
    active: Boolean(view.to_move),
    onPick: (cell, by) => puzzle.pick(cell, by),
  });
  return html`<div class="strokes" @pointerdown=${stroke} @pointermove=${stroke} @pointerup=${stroke} @touchmove=${stroke}>${sea}</div>`;
}
