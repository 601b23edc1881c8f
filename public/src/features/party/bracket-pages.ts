import type { Scope } from "../../browser/scope.ts";
import type { PartyView } from "../../protocol.ts";
import { isDecided, isLive, lastMatchOf, matchIn, pagesOf } from "./bracket.ts";

const TURN_MS = 8000;

/** Picks the part of a large bracket to show: a player's own or, on a TV, each part with a live match in rotation. */
export class BracketPages {
  /** The part that was picked by hand. */
  #chosen: number | null = null;
  #turns = 0;
  #redraw;

  constructor(scope: Scope, redraw: () => void) {
    this.#redraw = redraw;
    scope.every(TURN_MS, () => {
      this.#turns++;
      redraw();
    });
  }

  /** `featured` is the room on the TV. Its part shows at every other tick. */
  shown(view: PartyView, featured?: string) {
    const [pages, next] = [pagesOf(view), lastMatchOf(view, view.you)];
    const own = view.you ? next && !isDecided(next) && next : this.#turns % 2 === 0 && matchIn(view, featured);
    const live = pages.filter((page) => page.some(isLive));
    const usual = own
      ? pages.find((page) => page.includes(own))
      : live[view.you ? 0 : (this.#turns >> 1) % live.length];
    const matches = pages[this.#chosen ?? -1] ?? usual ?? pages.at(-1) ?? [];
    return { matches, index: pages.indexOf(matches), count: pages.length };
  }

  /** Null returns to the automatic choice. */
  turnTo(index: number | null) {
    this.#chosen = index;
    this.#redraw();
  }
}
