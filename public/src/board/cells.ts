// A board's cells. On a slow phone, style, layout and paint cost more than script. So only the rows that a shot
// changed are redrawn, and most marks are backgrounds, which need no layout.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { type ShipType, withTypes } from "../game/fleet.ts";
import { cellsOf, rowsOf } from "../game/grid.ts";
import { ruledOutCells, type Waters } from "../game/waters.ts";
import { sonarArea } from "../game/weapons.ts";
import { boardWording, cellText, t } from "../i18n/words.ts";
import type { Cell } from "../protocol.ts";
import type { Board } from "./board.ts";

/** How a cell differs from open water. */
export interface Mark {
  state?: "ship" | "miss" | "hit" | "sunk" | "island";
  kind?: ShipType["kind"];
  /** Not fired at, but known to hold no ship. */
  ruledOut?: boolean;
  /** The count of the sonar whose area the cell is in. */
  sounded?: number;
  last?: boolean;
  flag?: NonNullable<Board["flags"]>[Cell];
  draggable?: boolean;
  /** A puzzle showed it from the start. */
  given?: boolean;
  /** The player takes it for water. */
  pencilled?: boolean;
  /** The ids of the elements that a screen reader adds to its label. */
  describedBy?: string;
}

/** Wrecks are named first, so that both players give a sunk ship of 3 the same name. */
export const knownShips = ({ ships, sunk }: Waters) => withTypes([...new Set([...sunk, ...ships])]);

export function marksOn(waters: Waters): Record<Cell, Mark> {
  const marks: Record<Cell, Mark> = {};
  for (const cell of ruledOutCells(waters)) marks[cell] = { ruledOut: true };
  for (const cell of waters.sea.islands) marks[cell] = { state: "island" };
  for (const cell of waters.shots) marks[cell] = { state: "miss" };
  for (const cell of waters.hits) marks[cell] = { state: "hit" };
  for (const { ship, kind } of knownShips(waters))
    for (const cell of cellsOf(ship))
      marks[cell] = { kind, state: waters.sunk.includes(ship) ? "sunk" : (marks[cell]?.state ?? "ship") };
  return marks;
}

function marksOf({ waters, flags = {}, marks: added = {}, onDrop }: Board) {
  const marks = marksOn(waters);
  const add = (cell: Cell, more: Mark) => Object.assign(marks, { [cell]: { ...marks[cell], ...more } });
  for (const { at, count } of waters.soundings)
    for (const cell of sonarArea(waters.sea, at)) add(cell, { sounded: count });
  for (const cell of waters.latest) if (!flags[cell]) add(cell, { last: true });
  for (const [cell, flag] of Object.entries(flags)) add(cell, { flag });
  for (const [cell, mark] of Object.entries(added)) add(cell, mark);
  if (onDrop) for (const cell of waters.ships.flatMap(cellsOf)) add(cell, { draggable: true });
  return marks;
}

function drawCell(cell: Cell, mark: Mark) {
  const { state, kind, ruledOut, sounded, last, flag, draggable, given, pencilled, describedBy } = mark;
  const words = [
    cellText(cell),
    t(`cell.${ruledOut ? "ruledOut" : (state ?? "empty")}`),
    kind && t(`ship.${kind}`),
    sounded !== undefined && t("cell.sounded", { count: sounded }),
    given && t("cell.given"),
    pencilled && t("cell.pencilled"),
    flag && t(`cell.${flag}`),
  ];
  const classes = ["cell", ruledOut && "dim", last && "last", flag, draggable && "grip", pencilled && "pencilled"];
  return html`<div role="gridcell" class=${classes.filter(Boolean).join(" ")} data-cell=${cell} data-state=${state ?? "empty"}
    ?data-given=${given} aria-describedby=${describedBy ?? nothing} tabindex=${cell === "A1" ? 0 : -1} aria-label=${words.filter(Boolean).join(t("comma"))}></div>`;
}

/** The tab stop starts at the first cell, and the board's input moves it. */
export function cellRows(board: Board) {
  const marks = marksOf(board);
  return rowsOf(board.waters.sea).map((row) =>
    guard(
      [boardWording(), JSON.stringify(row.map((cell) => marks[cell]))],
      () => html`<div role="row">${row.map((cell) => drawCell(cell, marks[cell] ?? {}))}</div>`,
    ),
  );
}
