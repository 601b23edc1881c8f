// The computer's shots arrive with the player's own. This spreads them over frames, one shot each.
/** @import { Seat } from "../wire.js" */
/** @import { Side, View } from "./known.js" */
import { rewound, shotsSince } from "./view.js";

/** The battle as it stood after `count` shots, with nothing that gives the result away. @param {View} latest @param {number} count @returns {View} */
function frame(latest, count) {
  const [order, next] = [latest.order.slice(0, count), latest.order[count]];
  /** @param {Side} side @param {Seat} seat */
  const untold = (side, seat) => ({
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
    host: untold(latest.host, "host"),
    guest: latest.guest && untold(latest.guest, "guest"),
  };
}

/** The view to show after `shown`. It is `latest` itself once nothing is left to play. @param {View | null} shown @param {View} latest */
export function nextFrame(shown, latest) {
  const inPlay = latest.phase === "battle" || latest.ending === "sunk";
  if (!shown || shown.round !== latest.round || shown.phase === "over" || !inPlay) return latest;

  const unseen = shotsSince(shown, latest);
  const computers = latest.guest?.bot ? unseen.filter(({ by }) => by === "guest") : [];
  const [next, later] = computers;
  // A page that has missed more than one turn only catches up.
  if (next && unseen.length - computers.length <= 1) {
    if (shown.to_move !== "guest") return frame(latest, next.index);
    if (later) return frame(latest, next.index + 1);
  }
  // The winning shot is seen to land before the result covers it.
  return latest.phase === "over" && shown.to_move ? frame(latest, latest.order.length) : latest;
}
