// The seats that this browser holds, newest first. This is a stored format.
/** @import { Seat } from "../wire.js" */
/** @import { Memory } from "../browser/storage.js" */
/** @import { View } from "../game/known.js" */
import { isToken } from "../browser/random.js";
import { opponentOf } from "../game/view.js";
import { readTabRecord } from "./tab-record.js";

const KEY = "seats";
const MOST_OF_A_KIND = 50;
const ROOM_LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;
/** A stray Back must not cost a player the review or the rematch. */
const RESULT_OFFERED_MS = 10 * 60 * 1000;

/**
 * @typedef {object} HeldSeat
 * @property {string} code
 * @property {Seat} seat
 * @property {string} token
 * @property {string} name
 * @property {string} [opponent]
 * @property {boolean} [practice]
 * @property {boolean} [over]
 * @property {number} seenAt
 */

/** @param {any} held @returns {held is HeldSeat} */
function isWhole(held) {
  if (!isToken(held?.token) || typeof held.seenAt !== "number") return false;
  return [held.code, held.name, held.opponent ?? ""].every((text) => typeof text === "string");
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
    return this.#all().filter((held) => held.code === code && held.token !== token);
  }

  /** Unfinished games, then one that just ended. Where the browser holds both seats, a tab is offered its own. @param {Memory} tab */
  toOffer(tab) {
    const fresh = this.#all().filter(({ seenAt }) => Date.now() - seenAt < ROOM_LIFETIME_MS);
    const seatIn = (/** @type {string} */ code) =>
      fresh.find((held) => held.code === code && held.token === readTabRecord(tab, code).token) ??
      fresh.find((held) => held.code === code);
    const lastPractice = fresh.find(({ practice }) => practice);
    const games = fresh.filter((held) => held === (held.practice ? lastPractice : seatIn(held.code)));
    const justEnded = games.find(({ over, seenAt }) => over && Date.now() - seenAt < RESULT_OFFERED_MS);
    return games.filter(({ over }) => !over).concat(justEnded ?? []);
  }

  /** @param {Omit<HeldSeat, "seenAt">} held */
  remember(held) {
    const others = this.#all().filter(({ code, seat }) => code !== held.code || seat !== held.seat);
    const all = [{ ...held, seenAt: Date.now() }, ...others];
    // However much someone practises, it must not cost them a game with a friend.
    const kept = [true, false].flatMap((alone) =>
      all.filter(({ practice }) => Boolean(practice) === alone).slice(0, MOST_OF_A_KIND),
    );
    this.#store(all.filter((seat) => kept.includes(seat)));
  }

  /** Brings the list up to date with what a room has told `token`. @param {string} code @param {string} token @param {View} view */
  track(code, token, view) {
    if (!view.you)
      return this.forget(
        (held) => held.token === token || (held.code === code && held.seat === "guest" && !view.guest),
      );
    const [name, opponent] = [view[view.you]?.name ?? "", opponentOf(view)];
    const game = { opponent: opponent?.name, practice: Boolean(opponent?.bot), over: view.phase === "over" };
    this.remember({ code, seat: view.you, token, name, ...game });
  }

  /** @param {(held: HeldSeat) => boolean} isGone */
  forget(isGone) {
    const all = this.#all();
    if (all.some(isGone)) this.#store(all.filter((held) => !isGone(held)));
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
