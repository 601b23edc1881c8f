// A puzzle's rows and columns.

import { axisOf, columnName, rowsOf } from "../../game/grid.ts";
import type { View } from "../../game/view.ts";
import { columnText, t } from "../../i18n/words.ts";
import type { Line, PuzzleClues } from "../../protocol.ts";

export type CountedLine = ReturnType<typeof linesOf>[number];

/** What the grid calls it: `3` or `C`. */
export const labelOf = (line: Line) => ("row" in line ? String(line.row + 1) : columnName(line.column));

export const lineName = (line: Line) =>
  "row" in line ? t("puzzle.row", { label: labelOf(line) }) : t("puzzle.column", { label: columnText(labelOf(line)) });

/** Each row and then each column, with its count and how much of that has been hit. */
export function linesOf({ sea, host }: View, { rows, columns }: PuzzleClues) {
  const grid = rowsOf(sea);
  const lines = [
    ...grid.map((cells, row) => ({ line: { row } as Line, cells, count: rows[row] ?? 0 })),
    ...axisOf(sea).map((column) => ({
      line: { column },
      cells: grid.flatMap((cells) => cells[column] ?? []),
      count: columns[column] ?? 0,
    })),
  ];
  return lines.map((each) => {
    const found = each.cells.filter((cell) => host.hits.includes(cell)).length;
    return { ...each, found, complete: found === each.count };
  });
}
