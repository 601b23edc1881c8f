// A board's hundred cells. On a slow phone, style, layout and paint cost more than script. So only the rows that a shot
// changed are redrawn, and most marks are backgrounds, which need no layout.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { type ShipType, withTypes } from "../game/fleet.ts";
import { AXIS, cellAt, cellsOf, sidesOf } from "../game/grid.ts";
import type { Sea } from "../game/view.ts";
import { languageShown, t } from "../i18n/words.ts";
import type { Cell } from "../protocol.ts";
import type { Board } from "./board.ts";

/** How a cell differs from open water. */
interface Mark {
  state?: "ship" | "miss" | "hit" | "sunk";
  kind?: ShipType["kind"];
  /** Not fired at, but next to a wreck, so it cannot hold a ship. */
  ruledOut?: boolean;
  last?: boolean;
  flag?: NonNullable<Board["flags"]>[Cell];
  draggable?: boolean;
}

const ROWS = AXIS.map((y) => AXIS.map((x) => cellAt(x, y)));

/** Wrecks are named first, so that both players give a sunk ship of 3 the same name. */
export const knownShips = ({ ships, sunk }: Sea) => withTypes([...new Set([...sunk, ...ships])]);

export function marksOn(sea: Sea): Record<Cell, Mark> {
  const marks: Record<Cell, Mark> = {};
  for (const cell of sea.sunk.flatMap(sidesOf)) marks[cell] = { ruledOut: true };
  for (const cell of sea.shots) marks[cell] = { state: "miss" };
  for (const cell of sea.hits) marks[cell] = { state: "hit" };
  for (const { ship, kind } of knownShips(sea))
    for (const cell of cellsOf(ship))
      marks[cell] = { kind, state: sea.sunk.includes(ship) ? "sunk" : (marks[cell]?.state ?? "ship") };
  return marks;
}

function marksOf({ sea, flags = {}, onDrop }: Board) {
  const marks = marksOn(sea);
  const add = (cell: Cell, more: Mark) => Object.assign(marks, { [cell]: { ...marks[cell], ...more } });
  const last = sea.shots.at(-1);
  if (last && !flags[last]) add(last, { last: true });
  for (const [cell, flag] of Object.entries(flags)) add(cell, { flag });
  if (onDrop) for (const cell of sea.ships.flatMap(cellsOf)) add(cell, { draggable: true });
  return marks;
}

function drawCell(cell: Cell, { state, kind, ruledOut, last, flag, draggable }: Mark) {
  const words = [
    cell,
    t(`cell.${ruledOut ? "ruledOut" : (state ?? "empty")}`),
    kind && t(`ship.${kind}`),
    flag && t(`cell.${flag}`),
  ];
  const classes = ["cell", ruledOut && "dim", last && "last", flag, draggable && "grip"];
  return html`<div role="gridcell" class=${classes.filter(Boolean).join(" ")} data-cell=${cell} data-state=${state ?? "empty"}
    tabindex=${cell === "A1" ? 0 : -1} aria-label=${words.filter(Boolean).join(t("comma"))}></div>`;
}

/** The tab stop starts at the first cell, and the board's input moves it. */
export function cellRows(board: Board) {
  const marks = marksOf(board);
  return ROWS.map((row) =>
    guard(
      [languageShown(), JSON.stringify(row.map((cell) => marks[cell]))],
      () => html`<div role="row">${row.map((cell) => drawCell(cell, marks[cell] ?? {}))}</div>`,
    ),
  );
}
