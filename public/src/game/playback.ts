// The moves of the computer, or of a seat that the clock plays, arrive with the player's own. This splits such a view
// into frames of one move each.

import type { Seat } from "../protocol.ts";
import { clockFired } from "./clock.ts";
import { rewound } from "./moves.ts";
import type { Side, View } from "./view.ts";

/** The battle as it stood after `count` moves, with nothing that gives the result away. */
export function frame(latest: View, count: number): View {
  const [then, next] = [rewound(latest, count), latest.moves[count]];
  const undecided = (side: Side) => ({
    ...side,
    shown: null,
    rematch: false,
    wins: side.wins - Number(latest.winner === side.seat),
  });
  return {
    ...then,
    phase: "battle",
    turn: count + (next ? 1 : 0),
    to_move: next?.by ?? null,
    shots_left: next ? (next.shots_left ?? 1) : null,
    winner: null,
    ending: null,
    host: undecided(then.host),
    guest: then.guest && undecided(then.guest),
  };
}

/** The computer's seat, or the one that the clock fired the last shot for. */
function automaticSeat(view: View): Seat | null {
  if (view.guest?.bot) return "guest";
  const move = view.moves.at(-1);
  return move && clockFired(view, move) ? move.by : null;
}

/** The view to show after `shown`. It is `latest` itself once nothing is left to play. */
export function nextFrame(shown: View | null, latest: View) {
  const inPlay = latest.phase === "battle" || latest.ending === "sunk";
  if (!shown || shown.round !== latest.round || shown.phase === "over" || !inPlay) return latest;

  const unseen = latest.moves.map(({ by }, index) => ({ by, index })).slice(shown.moves.length);
  const replier = automaticSeat(latest);
  const replies = unseen.filter(({ by }) => by === replier);
  const [next, later] = replies;
  // A page that has missed more than one turn only catches up.
  if (next && unseen.length - replies.length <= 1) {
    if (shown.to_move !== replier) return frame(latest, next.index);
    if (later) return frame(latest, next.index + 1);
  }
  // The winning shot is seen to land before the result covers it.
  return latest.phase === "over" && shown.to_move ? frame(latest, latest.moves.length) : latest;
}
