// The seats that this browser holds, newest first. This is a stored format.

import { isToken } from "../browser/random.ts";
import type { View } from "../game/decode.ts";
import { fleetIsElsewhere, ownSide, withStranger } from "../game/seats.ts";
import { opponentOf } from "../game/view.ts";
import type { Practice, Seat } from "../protocol.ts";
import type { Memory } from "./stores.ts";
import { readTabRecord } from "./tab-record.ts";

const KEY = "seats";
const REMOVALS = "removedFrom";
const MOST_OF_A_KIND = 50;
/** An evening. Listening for a match costs a socket. */
const ATTENDING_MS = 6 * 60 * 60 * 1000;

export interface HeldSeat {
  code: string;
  seat: Seat;
  token: string;
  name: string;
  opponent?: string;
  practice?: boolean;
  /** The code is a gathering's, whose organiser is its `host`. */
  gathering?: boolean;
  /** The id that it has there. */
  player?: number;
  /** The id that it had there, which entering again brings back. */
  leftAs?: number;
  /** The last of its rooms that the player was taken to. */
  calledTo?: string;
  /** Nothing more is awaited of it. */
  over?: boolean;
  /** The seat has been asked for, and not given yet. */
  claiming?: boolean;
  /** The token was admitted to the seat, which has another. */
  second?: boolean;
  /** The player has said that the seat's second token is theirs. */
  secondAccepted?: boolean;
  /** The round whose undo the player has been told of. */
  undoSeenIn?: number;
  /** The fleet was locked by another token. */
  blind?: boolean;
  /** It is left off home until it is next opened. */
  dismissed?: boolean;
  /** The last round in which a stranger was seen. */
  metIn?: number;
  /** What the fleet editor saved. */
  placing?: unknown;
  /** Practice as it stood when its page was put away, until the room is next heard from. */
  lastSeen?: Practice;
  seenAt: number;
}

function isWhole(held: any): held is HeldSeat {
  if (!isToken(held?.token) || typeof held.seenAt !== "number") return false;
  return [held.code, held.name, held.opponent ?? ""].every((text) => typeof text === "string");
}

/** Whether the server ever confirmed it. A guest's is noted before it is asked for. */
export const wasSeated = ({ seat, opponent, claiming }: HeldSeat) =>
  !claiming && (seat === "host" || opponent !== undefined);

/** Of a seat's tokens, keeps the most useful: one that was confirmed, that sees the fleet, and that cannot be thrown out. */
function bestOfEachSeat(seats: HeldSeat[]) {
  const flaws = (held: HeldSeat) => (wasSeated(held) ? 0 : 4) + (held.blind ? 2 : 0) + (held.second ? 1 : 0);
  const ranked = [...seats].sort((a, b) => flaws(a) - flaws(b));
  return seats.filter((held) => held === ranked.find(({ code, seat }) => code === held.code && seat === held.seat));
}

/** Other tabs change the list too, so it is read afresh each time. */
export class HeldSeats {
  #memory;

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  /** The seats in a room, but for the token in use. */
  others(code: string, token: string) {
    return bestOfEachSeat(this.allAt(code).filter((held) => held.token !== token));
  }

  allAt(code: string) {
    return this.#all().filter((held) => held.code === code);
  }

  find(code: string, token: string) {
    return this.allAt(code).find((held) => held.token === token);
  }

  /** The place in a gathering that this browser was lately at. */
  get attending() {
    return this.#all().find(
      ({ player, dismissed, seenAt }) => player && !dismissed && Date.now() - seenAt < ATTENDING_MS,
    );
  }

  /** Where the browser holds both seats, a tab is given its own. */
  oneInEachRoom(tab: Memory) {
    const all = this.#all();
    const best = bestOfEachSeat(all);
    const seatIn = (code: string) =>
      all.find((held) => held.code === code && held.token === readTabRecord(tab, code).token) ??
      best.find((held) => held.code === code);
    return all.filter((held) => held === seatIn(held.code));
  }

  remember(held: Omit<HeldSeat, "seenAt">) {
    this.#putFirst(held, this.#all());
  }

  #putFirst(held: Omit<HeldSeat, "seenAt">, seats: HeldSeat[]) {
    const others = seats.filter(({ code, token }) => code !== held.code || token !== held.token);
    const all = [{ ...held, seenAt: Date.now() }, ...others];
    // However much someone practises, it must not cost them a game with a friend.
    const kept = [true, false].flatMap((alone) =>
      all.filter(({ practice }) => Boolean(practice) === alone).slice(0, MOST_OF_A_KIND),
    );
    this.#store(all.filter((seat) => kept.includes(seat)));
  }

  /** Brings the list up to date with what a room has told `token`, and says what the browser has lost by it. */
  track(code: string, token: string, view: View): "seat" | "claim" | null {
    const [mine, opponent] = [ownSide(view), opponentOf(view)];
    if (!mine) {
      const [lost] = this.forget(
        (held) =>
          held.code === code && (held.token === token ? !view.claim?.yours : held.seat === "guest" && !view.guest),
      );
      const unseated = lost && wasSeated(lost);
      if (unseated && !lost.second) this.noteRemoval(code, true);
      if (view.turned_out) this.noteRemoval(`${code}/${view.round}`, true);
      if (unseated || (!view.guest && this.#removals().includes(code))) return "seat";
      return lost?.claiming ? "claim" : null;
    }
    const all = this.#all();
    const was = all.find((held) => held.code === code && held.token === token);
    const second = view.key === "second" || undefined;
    // Only the server's word that a token has been replaced may cost the browser that token.
    const isReplaced = (held: HeldSeat) =>
      held.code === code && held.seat === mine.seat && (mine.keys !== 2 || (wasSeated(held) && held.second === second));
    const held = {
      ...{ code, seat: mine.seat, token, name: mine.name, opponent: opponent?.name },
      practice: Boolean(opponent?.bot),
      over: view.phase === "over" && !mine.rematch,
      second,
      blind: fleetIsElsewhere(view) || undefined,
      placing: mine.ready ? undefined : was?.placing,
      secondAccepted: mine.keys === 2 ? was?.secondAccepted : undefined,
      undoSeenIn: view.undone_by ? was?.undoSeenIn : undefined,
      dismissed: was?.dismissed,
      metIn: withStranger(view) && opponent?.online ? view.round : was?.metIn,
    };
    this.#putFirst(
      held,
      all.filter((other) => !isReplaced(other)),
    );
    return null;
  }

  /** The server knows only the token that was ejected, and a new tab has another. */
  isTurnedOut(code: string, { guest, round }: View) {
    return !guest && this.#removals().includes(`${code}/${round}`);
  }

  /**
   * A guest who lost their seat is told so in every tab, until they ask to join again.
   * @param code followed, for an ejection, by the round that it holds for
   */
  noteRemoval(code: string, removed: boolean) {
    const all = this.#removals();
    if (removed === all.includes(code)) return;
    this.#memory.write(
      REMOVALS,
      removed ? [code, ...all].slice(0, MOST_OF_A_KIND) : all.filter((other) => other !== code),
    );
  }

  amend(isMeant: (held: HeldSeat) => boolean, changes: Partial<HeldSeat>) {
    this.#store(this.#all().map((held) => (isMeant(held) ? { ...held, ...changes } : held)));
  }

  /** Gives those that it forgot. */
  forget(isGone: (held: HeldSeat) => boolean) {
    const all = this.#all();
    if (all.some(isGone)) this.#store(all.filter((held) => !isGone(held)));
    return all.filter(isGone);
  }

  #removals(): unknown[] {
    const saved = this.#memory.read(REMOVALS);
    return Array.isArray(saved) ? saved : [];
  }

  #all(): HeldSeat[] {
    const saved = this.#memory.read(KEY);
    return (Array.isArray(saved) ? saved : []).filter(isWhole);
  }

  #store(seats: HeldSeat[]) {
    this.#memory.write(KEY, seats);
  }
}
