import type { Scope } from "../../browser/scope.ts";
import type { PartyView } from "../../protocol.ts";
import { isDecided, isLive, lastMatchOf, matchIn, partsOf } from "./bracket.ts";

const TICK_MS = 8000;

/** Picks the part of a large bracket to show: a player's own or, on a TV, each part with a live match in rotation. */
export class BracketPager {
  /** The part that was picked by hand. */
  #chosen: number | null = null;
  #ticks = 0;
  #redraw;

  constructor(scope: Scope, redraw: () => void) {
    this.#redraw = redraw;
    scope.every(TICK_MS, () => {
      this.#ticks++;
      redraw();
    });
  }

  /** `featured` is the room on the TV. Its part shows at every other tick. */
  shown(view: PartyView, featured?: string) {
    const [parts, next] = [partsOf(view), lastMatchOf(view, view.you)];
    const own = view.you ? next && !isDecided(next) && next : this.#ticks % 2 === 0 && matchIn(view, featured);
    const live = parts.filter((part) => part.some(isLive));
    const usual = own
      ? parts.find((part) => part.includes(own))
      : live[view.you ? 0 : (this.#ticks >> 1) % live.length];
    const matches = parts[this.#chosen ?? -1] ?? usual ?? parts.at(-1) ?? [];
    return { matches, index: parts.indexOf(matches), count: parts.length };
  }

  /** Null returns to the automatic choice. */
  showPart(index: number | null) {
    this.#chosen = index;
    this.#redraw();
  }
}
