// A sonar's frame and count, which stay on the board. The cells' labels say the same to a screen reader.

import { html } from "lit-html";
import { positionOf } from "../game/grid.ts";
import type { Waters } from "../game/waters.ts";
import type { Sounding } from "../protocol.ts";

function sounding({ sea, shots }: Waters, { at, count }: Sounding) {
  const { x, y } = positionOf(at);
  const [left, top] = [Math.max(0, x - 1), Math.max(0, y - 1)];
  const frame = `--x:${left};--y:${top};--w:${Math.min(sea.size, x + 2) - left};--h:${Math.min(sea.size, y + 2) - top}`;
  // Once the middle cell has a mark, the count moves to one of its corners, where it hides none.
  const aside = shots.includes(at);
  const place = (position: number) => (aside ? Math.max(1, position) - 0.5 : position);
  return html`<div class="sounding" .style=${frame}></div>
    <b class="sounding-count ${aside ? "aside" : ""}" aria-hidden="true" .style=${`--x:${place(x)};--y:${place(y)};--w:1;--h:1`}>${count}</b>`;
}

export const soundings = (waters: Waters) => waters.soundings.map((each) => sounding(waters, each));
