// The computer's shots arrive with the player's own. This spreads them over frames, one shot each.
/** @import { Seat, Side, View } from "../wire.js" */
import { SHIP_TYPES } from "./fleet.js";
import { attackBy, rewound } from "./view.js";

/**
 * The battle as it stood before the computer's later shots.
 * @param {View} latest @param {number} played how many of them to include @param {number | null} shotsLeft
 * @returns {View}
 */
function frame(latest, played, shotsLeft) {
  /** A side with nothing that gives the result away. @param {Side} side @param {Seat} seat */
  const untold = (side, seat) => ({
    ...side,
    shown: null,
    rematch: false,
    wins: side.wins - Number(latest.winner === seat),
  });
  return {
    ...latest,
    phase: "battle",
    turn: latest.host.shots.length + played + (shotsLeft ? 1 : 0),
    to_move: shotsLeft ? "guest" : null,
    shots_left: shotsLeft,
    winner: null,
    ending: null,
    host: untold(latest.host, "host"),
    guest: latest.guest && { ...untold(latest.guest, "guest"), ...rewound(latest.guest, played) },
  };
}

/** The view to show after `shown`. It is `latest` itself once nothing is left to play. @param {View | null} shown @param {View} latest */
export function nextFrame(shown, latest) {
  if (!shown || shown.round !== latest.round || shown.phase === "over" || latest.ending === "resigned") return latest;
  const [played, fired] = [attackBy(shown, "guest").shots.length, attackBy(latest, "guest").shots.length];
  const newHostShots = latest.host.shots.length - shown.host.shots.length;

  if (latest.guest?.bot && played < fired && newHostShots <= 1) {
    const salvo = latest.mode === "salvo";
    if (shown.to_move !== "guest")
      return frame(latest, played, salvo ? SHIP_TYPES.length - latest.host.sunk.length : 1);
    if (played + 1 < fired) return frame(latest, played + 1, salvo ? (shown.shots_left ?? 2) - 1 : 1);
  }
  // The winning shot is seen to land before the result covers it.
  return latest.phase === "over" && shown.to_move ? frame(latest, fired, null) : latest;
}
