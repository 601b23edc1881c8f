/** @import { Scope } from "../browser/scope.js" */
/** @import { Gathering } from "../game/known.js" */
import { isLive, lastMatchOf, pagesOf } from "../game/bracket.js";

const TURN_MS = 8000;

/** Which part of a large bracket shows: a player's own, or on a big screen each that has a live match in turn. */
export class BracketPages {
  /** The one that was turned to by hand. @type {number | null} */
  chosen = null;
  #turns = 0;
  #redraw;

  /** @param {Scope} scope @param {() => void} redraw */
  constructor(scope, redraw) {
    this.#redraw = redraw;
    scope.every(TURN_MS, () => {
      this.#turns++;
      redraw();
    });
  }

  /** @param {Gathering} view */
  shown(view) {
    const [pages, own] = [pagesOf(view), lastMatchOf(view, view.you)];
    const live = pages.filter((page) => page.some(isLive));
    const usual =
      own && !own.winner ? pages.find((page) => page.includes(own)) : live[view.you ? 0 : this.#turns % live.length];
    const matches = pages[this.chosen ?? -1] ?? usual ?? pages.at(-1) ?? [];
    return { matches, index: pages.indexOf(matches), count: pages.length };
  }

  /** @param {number} index */
  turnTo(index) {
    this.chosen = index;
    this.#redraw();
  }
}
