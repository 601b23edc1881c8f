// A newer server may send values that this page has never heard of. Each becomes "unknown" here, so
// that the type checker makes every screen deal with it.
import type * as Wire from "../protocol.ts";
import { defaultNumberOf, readAlike, withinItsLine } from "./name.ts";

/** Who fired a shot, and how many they were sure of then. */
export type Turn = { by: Wire.Seat; shotsLeft: number };
export type Replacing<T, Fields> = Omit<T, keyof Fields> & Fields;
export type Mode = Wire.Mode | "unknown";
/**
 * `namesake` is for a name that reads like the opponent's, and `aliased` for one that the server gave. A player at
 * this device who gave no name has a `number`.
 */
export type Side = Replacing<
  Wire.Side,
  { bot: Wire.Level | "unknown" | null; seat: Wire.Seat; namesake: boolean; aliased: boolean; number: number }
>;
export type View = Replacing<
  Wire.View,
  {
    mode: Mode;
    arranged: Wire.Arranger | "unknown" | null;
    began: Wire.Beginning | "unknown";
    phase: Wire.PhaseName | "unknown";
    ending: Wire.Ending | "unknown" | null;
    order: Turn[];
    host: Side;
    guest: Side | null;
  }
>;
export type ReviewedShot = Replacing<Wire.ReviewedShot, { result: Wire.ShotResult | "unknown"; byClock?: boolean }>;
export type Reaction = { by: Wire.Seat; emoji: Wire.Emoji | "unknown" };
export type Sent = Wire.Message | (Wire.Role & Wire.Standings);
export type Gathering = Replacing<Wire.Role & Wire.Standings, { mode: Mode; phase: Wire.GatheringPhase | "unknown" }>;
export type Message =
  | { type: "state"; view: View }
  | { type: "gathering"; view: Gathering }
  | { type: "refused"; refusal: Wire.Refusal }
  | { type: "review"; round: number; shots: ReviewedShot[] }
  | { type: "react"; reaction: Reaction }
  | { type: "invitation"; pass: string | null; open_for: number | null }
  | { type: "matched"; code: string }
  | { type: "waiting" | "unknown" };

/** By the names of their types in wire.d.ts. */
export const KNOWN = {
  Mode: ["classic", "streak", "salvo"],
  Level: ["easy", "medium", "hard"],
  Emoji: ["hello", "nice", "ouch", "think", "hurry", "gg"],
  Beginning: ["create", "rematch", "vacate", "undo"],
  Arranger: ["queue", "gathering"],
  GatheringPhase: ["open", "playing", "over"],
  PhaseName: ["placing", "battle", "over"],
  Ending: ["sunk", "resigned", "walkover", "cancelled"],
  ShotResult: ["miss", "hit", "sunk"],
} as const;

/** During a deploy a room may still run release 1, which lacks two fields. These guesses stand in. */
const release1Guesses = ({ host, guest }: Wire.View): Pick<Wire.View, "began" | "order"> => ({
  began: host.wins || guest?.wins ? "rematch" : "vacate",
  order: "h".repeat(host.shots.length) + "g".repeat(guest?.shots.length ?? 0),
});

/** A side with no clock. Release 1 sends none of these. */
export const UNTIMED_SIDE = { auto: false, clock_placed: false, clock_shots: [] };

function readOrder(order: string): Turn[] {
  return Array.from(order.matchAll(/(\d?)([hg])/g), ([, left, seat]) => ({
    by: seat === "h" ? "host" : "guest",
    shotsLeft: Number(left || 1),
  }));
}

export function readMessage(message: Sent, onUnknown?: () => void): Message {
  function known<T extends string>(values: readonly T[], value: T): T | "unknown" {
    if (values.includes(value)) return value;
    onUnknown?.();
    return "unknown";
  }

  switch (message.type) {
    case "state": {
      const { began, order } = message.began ? message : release1Guesses(message);
      const { host, guest, arranged = null, clock = null, due_in = null } = message;
      const namesake = Boolean(guest && !guest.bot && readAlike(host.name, guest.name));
      const readSide = (side: Wire.Side, seat: Wire.Seat): Side => ({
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
      const read = (player: Wire.Entrant) => ({ ...player, name: withinItsLine(player.name) });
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
