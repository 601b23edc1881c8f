// The parts of placing that the demo shares.

import { html } from "lit-html";
import { type ShipType, shipTypes } from "../game/fleet.ts";
import { newWaters } from "../game/waters.ts";
import { t } from "../i18n/words.ts";
import type { Cell, Sea, Ship } from "../protocol.ts";
import { strokeIcon } from "../ui/icons.ts";
import { type Board, board } from "./board.ts";
import { cellAtPoint } from "./input.ts";
import { shipArt } from "./ships.ts";

const [ARROW_ACROSS, ARROW_DOWN] = ["M3 12h18M15 6l6 6-6 6", "M12 3v18M6 15l6 6 6-6"];

export function placingBoard(sea: Sea, ships: Ship[], options?: Partial<Board>) {
  const grid = board({ grid: "own", label: t("sea.own"), waters: newWaters(sea, ships), ...options });
  return html`<div class="slot"><div class="sea">${grid}</div></div>`;
}

/** For a ship that is dragged from the dock. Null is a point outside the grid. */
type DockDrag = { onMove: (cell: Cell | null) => void; onDrop: (cell: Cell) => void };

function dragFromDock(event: PointerEvent, { onMove, onDrop }: DockDrag) {
  const dock = event.currentTarget as HTMLElement;
  if (event.type === "pointerdown") return dock.setPointerCapture(event.pointerId);
  if (!dock.hasPointerCapture(event.pointerId)) return;
  const cell = cellAtPoint(event) ?? null;
  onMove(event.type === "pointermove" ? cell : null);
  if (event.type === "pointerup" && cell) onDrop(cell);
}

/** The whole fleet. The ship at `next` is lit and named, and those before it have left their places empty. */
export function dock(sea: Sea, next: number, across: boolean, drag?: DockDrag) {
  const types = shipTypes(sea);
  const { kind, length } = types[next] as ShipType;
  const ships = types.map(
    (type, index) =>
      html`<li class=${index < next ? "gone" : index === next ? "due" : ""} .style=${`--w:${type.length}`}>${shipArt(type)}</li>`,
  );
  const onPointer = (event: PointerEvent) => drag && dragFromDock(event, drag);
  // Left alone, Chrome takes a quick drag for a fling, and swallows the next tap to stop it.
  const onTouchMove = (event: TouchEvent) => event.preventDefault();
  return html`<div class="dock">
    <ul dir="ltr" aria-hidden="true" @pointerdown=${onPointer} @pointermove=${onPointer} @pointerup=${onPointer}
      @pointercancel=${onPointer} @touchmove=${onTouchMove}>${ships}</ul>
    <p><b>${t(`ship.${kind}`)}</b>
      <small>${t("cells", { count: length })}</small>
      <small>${strokeIcon(across ? ARROW_ACROSS : ARROW_DOWN)}${t(across ? "placing.across" : "placing.down")}</small></p></div>`;
}
