// The shots of the computer, or of a seat that the clock plays, arrive with the player's own. This splits such a view
// into frames of one shot each.

import type { Seat } from "../protocol.ts";
import { clockFiredLast } from "./clock.ts";
import { rewound, type Side, shotsSince, type View } from "./view.ts";

/** The battle as it stood after `count` shots, with nothing that gives the result away. */
function frame(latest: View, count: number): View {
  const [order, next] = [latest.order.slice(0, count), latest.order[count]];
  const sideThen = (side: Side, seat: Seat) => ({
    ...side,
    ...rewound(side, order.filter(({ by }) => by === seat).length),
    shown: null,
    rematch: false,
    wins: side.wins - Number(latest.winner === seat),
  });
  return {
    ...latest,
    phase: "battle",
    turn: count + (next ? 1 : 0),
    order,
    to_move: next?.by ?? null,
    shots_left: next?.shotsLeft ?? null,
    winner: null,
    ending: null,
    host: sideThen(latest.host, "host"),
    guest: latest.guest && sideThen(latest.guest, "guest"),
  };
}

/** The computer's seat, or the one that the clock fired the last shot for. */
function automaticSeat(view: View): Seat | null {
  if (view.guest?.bot) return "guest";
  const seat = view.order.at(-1)?.by;
  return seat && clockFiredLast(view[seat]) ? seat : null;
}

/** The view to show after `shown`. It is `latest` itself once nothing is left to play. */
export function nextFrame(shown: View | null, latest: View) {
  const inPlay = latest.phase === "battle" || latest.ending === "sunk";
  if (!shown || shown.round !== latest.round || shown.phase === "over" || !inPlay) return latest;

  const unseen = shotsSince(shown, latest);
  const replier = automaticSeat(latest);
  const replies = unseen.filter(({ by }) => by === replier);
  const [next, later] = replies;
  // A page that has missed more than one turn only catches up.
  if (next && unseen.length - replies.length <= 1) {
    if (shown.to_move !== replier) return frame(latest, next.index);
    if (later) return frame(latest, next.index + 1);
  }
  // The winning shot is seen to land before the result covers it.
  return latest.phase === "over" && shown.to_move ? frame(latest, latest.order.length) : latest;
}
