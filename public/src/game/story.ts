// The one thing most worth telling about a win.

import type { Seat } from "../protocol.ts";
import { reportOf } from "./moves.ts";
import { fleetCells } from "./sea.ts";
import { hasNoResult } from "./seats.ts";
import { attackBy, other, type View } from "./view.ts";

/** `own` and `theirs` are the winner's hits and the loser's. */
export type Story =
  | { kind: "comeback" | "lead"; own: number; theirs: number }
  | { kind: "run" | "afloat"; count: number }
  | { kind: "narrow" | "untouched" | "unbeaten" | "unsunk" };

/** The least that is worth telling, in hits. */
const [COMEBACK, RUN] = [4, 6];

/** The score when the winner was furthest behind, and their most hitting moves in a row. */
function turningPoints(view: View, winner: Seat) {
  let [score, worst, run, longestRun] = [{ own: 0, theirs: 0 }, { own: 0, theirs: 0 }, 0, 0];
  for (const move of view.moves) {
    const [hits, side] = [reportOf(view, move).hits.length, move.by === winner ? "own" : "theirs"] as const;
    score = { ...score, [side]: score[side] + hits };
    if (score.theirs - score.own > worst.theirs - worst.own) worst = score;
    if (side === "own") run = hits ? run + 1 : 0;
    longestRun = Math.max(longestRun, run);
  }
  return { score, worst, longestRun };
}

/** Null for a game with no result, for a hunt, in which only one side fires, and for a resignation with nothing to tell. */
export function storyOf(view: View): Story | null {
  const { winner, ending, sea } = view;
  if (!winner || hasNoResult(view)) return null;
  const { score, worst, longestRun } = turningPoints(view, winner);
  const [deficit, lost] = [worst.theirs - worst.own, attackBy(view, other(winner)).sunk.length];
  const isAhead = score.own > score.theirs;
  if (isAhead && deficit >= COMEBACK) return { kind: "comeback", ...worst };
  if (ending !== "sunk") return isAhead ? { kind: "lead", ...score } : null;
  if (view.moves.every(({ by }) => by === view.moves[0]?.by)) return null;
  if (score.theirs === fleetCells(sea) - 1) return { kind: "narrow" };
  if (!score.theirs) return { kind: "untouched" };
  if (longestRun >= RUN) return { kind: "run", count: longestRun };
  if (!lost) return { kind: "unsunk" };
  if (!deficit) return { kind: "unbeaten" };
  return deficit > 1 ? { kind: "comeback", ...worst } : { kind: "afloat", count: sea.ships.length - lost };
}
