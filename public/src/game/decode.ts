// A newer server may send values that this page has never heard of. Each becomes "unknown" here, so
// that the type checker makes every screen deal with it.
/** @import * as Wire from "../protocol.ts" */
import { defaultNumberOf, readAlike, withinItsLine } from "./name.ts";

/** @typedef {{ by: Wire.Seat, shotsLeft: number }} Turn who fired a shot, and how many they were sure of then */
/** @template T, Fields @typedef {Omit<T, keyof Fields> & Fields} Replacing */
/** @typedef {Wire.Mode | "unknown"} Mode */
/**
 * `namesake` is for a name that reads like the opponent's, and `aliased` for one that the server gave. A player at
 * this device who gave no name has a `number`.
 * @typedef {Replacing<Wire.Side, { bot: Wire.Level | "unknown" | null, seat: Wire.Seat, namesake: boolean, aliased: boolean, number: number }>} Side
 */
/**
 * @typedef {Replacing<Wire.View, {
 *   mode: Mode,
 *   arranged: Wire.Arranger | "unknown" | null,
 *   began: Wire.Beginning | "unknown",
 *   phase: Wire.PhaseName | "unknown",
 *   ending: Wire.Ending | "unknown" | null,
 *   order: Turn[],
 *   host: Side,
 *   guest: Side | null,
 * }>} View
 */
/** @typedef {Replacing<Wire.ReviewedShot, { result: Wire.ShotResult | "unknown", byClock?: boolean }>} ReviewedShot */
/** @typedef {{ by: Wire.Seat, emoji: Wire.Emoji | "unknown" }} Reaction */
/** @typedef {Wire.Message | Wire.Role & Wire.Standings} Sent */
/** @typedef {Replacing<Wire.Role & Wire.Standings, { mode: Mode, phase: Wire.GatheringPhase | "unknown" }>} Gathering */
/**
 * @typedef {{ type: "state", view: View }
 *   | { type: "gathering", view: Gathering }
 *   | { type: "refused", refusal: Wire.Refusal }
 *   | { type: "review", round: number, shots: ReviewedShot[] }
 *   | { type: "react", reaction: Reaction }
 *   | { type: "invitation", pass: string | null, open_for: number | null }
 *   | { type: "matched", code: string }
 *   | { type: "waiting" | "unknown" }} Message
 */

/** By the names of their types in wire.d.ts. */
export const KNOWN = /** @type {const} */ ({
  Mode: ["classic", "streak", "salvo"],
  Level: ["easy", "medium", "hard"],
  Emoji: ["hello", "nice", "ouch", "think", "hurry", "gg"],
  Beginning: ["create", "rematch", "vacate", "undo"],
  Arranger: ["queue", "gathering"],
  GatheringPhase: ["open", "playing", "over"],
  PhaseName: ["placing", "battle", "over"],
  Ending: ["sunk", "resigned", "walkover", "cancelled"],
  ShotResult: ["miss", "hit", "sunk"],
});

/**
 * During a deploy a room may still run release 1, which lacks two fields. These guesses stand in.
 * @param {Wire.View} view @returns {Pick<Wire.View, "began" | "order">}
 */
const release1Guesses = ({ host, guest }) => ({
  began: host.wins || guest?.wins ? "rematch" : "vacate",
  order: "h".repeat(host.shots.length) + "g".repeat(guest?.shots.length ?? 0),
});

/** A side with no clock. Release 1 sends none of these. */
export const UNTIMED_SIDE = { auto: false, clock_placed: false, clock_shots: [] };

/** @param {string} order @returns {Turn[]} */
function readOrder(order) {
  return Array.from(order.matchAll(/(\d?)([hg])/g), ([, left, seat]) => ({
    by: seat === "h" ? "host" : "guest",
    shotsLeft: Number(left || 1),
  }));
}

/** @param {Sent} message @param {() => void} [onUnknown] @returns {Message} */
export function readMessage(message, onUnknown) {
  /** @template {string} T @param {readonly T[]} values @param {T} value @returns {T | "unknown"} */
  function known(values, value) {
    if (values.includes(value)) return value;
    onUnknown?.();
    return "unknown";
  }

  switch (message.type) {
    case "state": {
      const { began, order } = message.began ? message : release1Guesses(message);
      const { host, guest, arranged = null, clock = null, due_in = null } = message;
      const namesake = Boolean(guest && !guest.bot && readAlike(host.name, guest.name));
      /** @param {Wire.Side} side @param {Wire.Seat} seat @returns {Side} */
      const readSide = (side, seat) => ({
        ...UNTIMED_SIDE,
        ...side,
        name: withinItsLine(side.name),
        bot: side.bot && known(KNOWN.Level, side.bot),
        seat,
        namesake,
        aliased: arranged === "queue",
        number: message.code ? 0 : defaultNumberOf(side.name),
      });
      const view = {
        ...message,
        mode: known(KNOWN.Mode, message.mode),
        arranged: arranged && known(KNOWN.Arranger, arranged),
        clock,
        due_in,
        began: known(KNOWN.Beginning, began),
        phase: known(KNOWN.PhaseName, message.phase),
        ending: message.ending && known(KNOWN.Ending, message.ending),
        order: readOrder(order),
        host: readSide(host, "host"),
        guest: guest && readSide(guest, "guest"),
      };
      return { type: "state", view };
    }
    case "gathering": {
      const read = (/** @type {Wire.Entrant} */ player) => ({ ...player, name: withinItsLine(player.name) });
      const [players, departed] = [message.players.map(read), message.departed.map(read)];
      const [mode, phase] = [known(KNOWN.Mode, message.mode), known(KNOWN.GatheringPhase, message.phase)];
      return { type: "gathering", view: { ...message, mode, phase, players, departed } };
    }
    case "review": {
      const shots = message.shots.map((shot) => ({ ...shot, result: known(KNOWN.ShotResult, shot.result) }));
      return { ...message, shots };
    }
    case "react":
      return { type: "react", reaction: { by: message.by, emoji: known(KNOWN.Emoji, message.emoji) } };
    case "invitation":
    case "waiting":
    case "matched":
      return message;
    case "refused":
      return { type: "refused", refusal: message };
    default:
      onUnknown?.();
      return { type: "unknown" };
  }
}
