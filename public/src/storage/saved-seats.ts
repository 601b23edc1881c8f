// The seats that this browser holds, newest first. This is a stored format.
/** @import { Practice, Seat } from "../protocol.ts" */
/** @import { Memory } from "./stores.ts" */
/** @import { View } from "../game/decode.ts" */
import { isToken } from "../browser/random.ts";
import { fleetIsElsewhere, ownSide, withStranger } from "../game/seats.ts";
import { opponentOf } from "../game/view.ts";
import { readTabRecord } from "./tab-record.ts";

const KEY = "seats";
const REMOVALS = "removedFrom";
const MOST_OF_A_KIND = 50;
/** An evening. Listening for a match costs a socket. */
const ATTENDING_MS = 6 * 60 * 60 * 1000;

/**
 * @typedef {object} HeldSeat
 * @property {string} code
 * @property {Seat} seat
 * @property {string} token
 * @property {string} name
 * @property {string} [opponent]
 * @property {boolean} [practice]
 * @property {boolean} [gathering] the code is a gathering's, whose organiser is its `host`
 * @property {number} [player] the id that it has there
 * @property {number} [leftAs] the id that it had there, which entering again brings back
 * @property {string} [calledTo] the last of its rooms that the player was taken to
 * @property {boolean} [over] nothing more is awaited of it
 * @property {boolean} [claiming] the seat has been asked for, and not given yet
 * @property {boolean} [second] the token was admitted to the seat, which has another
 * @property {boolean} [secondAccepted] the player has said that the seat's second token is theirs
 * @property {number} [undoSeenIn] the round whose undo the player has been told of
 * @property {boolean} [blind] the fleet was locked by another token
 * @property {boolean} [dismissed] it is left off home until it is next opened
 * @property {number} [metIn] the last round in which a stranger was seen
 * @property {unknown} [placing] what the fleet editor saved
 * @property {Practice} [lastSeen] practice as it stood when its page was put away, until the room is next heard from
 * @property {number} seenAt
 */

/** @param {any} held @returns {held is HeldSeat} */
function isWhole(held) {
  if (!isToken(held?.token) || typeof held.seenAt !== "number") return false;
  return [held.code, held.name, held.opponent ?? ""].every((text) => typeof text === "string");
}

/** Whether the server ever confirmed it. A guest's is noted before it is asked for. @param {HeldSeat} held */
export const wasSeated = ({ seat, opponent, claiming }) => !claiming && (seat === "host" || opponent !== undefined);

/**
 * Of a seat's tokens, keeps the most useful: one that was confirmed, that sees the fleet, and that cannot be thrown out.
 * @param {HeldSeat[]} seats
 */
function bestOfEachSeat(seats) {
  const flaws = (/** @type {HeldSeat} */ held) =>
    (wasSeated(held) ? 0 : 4) + (held.blind ? 2 : 0) + (held.second ? 1 : 0);
  const ranked = [...seats].sort((a, b) => flaws(a) - flaws(b));
  return seats.filter((held) => held === ranked.find(({ code, seat }) => code === held.code && seat === held.seat));
}

/** Other tabs change the list too, so it is read afresh each time. */
export class HeldSeats {
  #memory;

  /** @param {Memory} memory */
  constructor(memory) {
    this.#memory = memory;
  }

  /** The seats in a room, but for the token in use. @param {string} code @param {string} token */
  others(code, token) {
    return bestOfEachSeat(this.allAt(code).filter((held) => held.token !== token));
  }

  /** @param {string} code */
  allAt(code) {
    return this.#all().filter((held) => held.code === code);
  }

  /** @param {string} code @param {string} token */
  find(code, token) {
    return this.allAt(code).find((held) => held.token === token);
  }

  /** The place in a gathering that this browser was lately at. */
  get attending() {
    return this.#all().find(
      ({ player, dismissed, seenAt }) => player && !dismissed && Date.now() - seenAt < ATTENDING_MS,
    );
  }

  /** Where the browser holds both seats, a tab is given its own. @param {Memory} tab */
  oneInEachRoom(tab) {
    const all = this.#all();
    const best = bestOfEachSeat(all);
    const seatIn = (/** @type {string} */ code) =>
      all.find((held) => held.code === code && held.token === readTabRecord(tab, code).token) ??
      best.find((held) => held.code === code);
    return all.filter((held) => held === seatIn(held.code));
  }

  /** @param {Omit<HeldSeat, "seenAt">} held */
  remember(held) {
    this.#putFirst(held, this.#all());
  }

  /** @param {Omit<HeldSeat, "seenAt">} held @param {HeldSeat[]} seats */
  #putFirst(held, seats) {
    const others = seats.filter(({ code, token }) => code !== held.code || token !== held.token);
    const all = [{ ...held, seenAt: Date.now() }, ...others];
    // However much someone practises, it must not cost them a game with a friend.
    const kept = [true, false].flatMap((alone) =>
      all.filter(({ practice }) => Boolean(practice) === alone).slice(0, MOST_OF_A_KIND),
    );
    this.#store(all.filter((seat) => kept.includes(seat)));
  }

  /**
   * Brings the list up to date with what a room has told `token`, and says what the browser has lost by it.
   * @param {string} code @param {string} token @param {View} view @returns {"seat" | "claim" | null}
   */
  track(code, token, view) {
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
    const isReplaced = (/** @type {HeldSeat} */ held) =>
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

  /** The server knows only the token that was ejected, and a new tab has another. @param {string} code @param {View} view */
  isTurnedOut(code, { guest, round }) {
    return !guest && this.#removals().includes(`${code}/${round}`);
  }

  /**
   * A guest who lost their seat is told so in every tab, until they ask to join again.
   * @param {string} code followed, for an ejection, by the round that it holds for @param {boolean} removed
   */
  noteRemoval(code, removed) {
    const all = this.#removals();
    if (removed === all.includes(code)) return;
    this.#memory.write(
      REMOVALS,
      removed ? [code, ...all].slice(0, MOST_OF_A_KIND) : all.filter((other) => other !== code),
    );
  }

  /** @param {(held: HeldSeat) => boolean} isMeant @param {Partial<HeldSeat>} changes */
  amend(isMeant, changes) {
    this.#store(this.#all().map((held) => (isMeant(held) ? { ...held, ...changes } : held)));
  }

  /** Gives those that it forgot. @param {(held: HeldSeat) => boolean} isGone */
  forget(isGone) {
    const all = this.#all();
    if (all.some(isGone)) this.#store(all.filter((held) => !isGone(held)));
    return all.filter(isGone);
  }

  /** @returns {unknown[]} */
  #removals() {
    const saved = this.#memory.read(REMOVALS);
    return Array.isArray(saved) ? saved : [];
  }

  /** @returns {HeldSeat[]} */
  #all() {
    const saved = this.#memory.read(KEY);
    return (Array.isArray(saved) ? saved : []).filter(isWhole);
  }

  /** @param {HeldSeat[]} seats */
  #store(seats) {
    this.#memory.write(KEY, seats);
  }
}
