// Battleship solitaire, as the daily puzzle and the voyage both play it, and the stars that both award.

import "../../i18n/puzzle/index.ts";
import type { Controller } from "../../ports/controller.ts";
import { Puzzle } from "./puzzle.ts";

export { puzzleScreen, waitingScreen } from "./screen.ts";
export { MAX_STARS, star, stars, starsFor, starsText } from "./stars.ts";
export { Puzzle };

/** Adds to a game's controller what its puzzle needs to hear of. */
export function withPuzzle<Base extends Controller>(puzzle: Puzzle, base: Base) {
  return {
    ...base,
    end() {
      puzzle.end();
      base.end?.();
    },
    onDraw: () => puzzle.onDraw(),
    onHide: () => puzzle.saveTime(),
    onStorageChange() {
      puzzle.reread();
      base.onStorageChange?.();
    },
  };
}
