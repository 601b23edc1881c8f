// The seats that this browser holds, newest first.
/** @import { Seat } from "../wire.js" */
import { isToken } from "../browser/random.js";
import { browserMemory } from "../browser/storage.js";

import { tabToken } from "./state.js";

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

/** @returns {HeldSeat[]} */
function heldSeats() {
  const saved = browserMemory.read(KEY);
  return (Array.isArray(saved) ? saved : []).filter(isWhole);
}

/** This browser's seats in a room, but for the token in use. @param {{ code: string, token: string }} here */
export const otherSeats = (here) => heldSeats().filter(({ code, token }) => code === here.code && token !== here.token);

/** Unfinished games, then one that just ended. Where the browser holds both seats, each tab is offered its own. */
export function gamesToOffer() {
  const fresh = heldSeats().filter(({ seenAt }) => Date.now() - seenAt < ROOM_LIFETIME_MS);
  const seatIn = (/** @type {string} */ code) =>
    fresh.find((held) => held.code === code && held.token === tabToken(code)) ??
    fresh.find((held) => held.code === code);
  const lastPractice = fresh.find(({ practice }) => practice);
  const games = fresh.filter((held) => held === (held.practice ? lastPractice : seatIn(held.code)));
  const justEnded = games.find(({ over, seenAt }) => over && Date.now() - seenAt < RESULT_OFFERED_MS);
  return games.filter(({ over }) => !over).concat(justEnded ?? []);
}

/** @param {Omit<HeldSeat, "seenAt">} held */
export function rememberSeat(held) {
  const others = heldSeats().filter(({ code, seat }) => code !== held.code || seat !== held.seat);
  const all = [{ ...held, seenAt: Date.now() }, ...others];
  // However much someone practises, it must not cost them a game with a friend.
  const kept = [true, false].flatMap((alone) =>
    all.filter(({ practice }) => Boolean(practice) === alone).slice(0, MOST_OF_A_KIND),
  );
  browserMemory.write(
    KEY,
    all.filter((seat) => kept.includes(seat)),
  );
}

/** @param {(held: HeldSeat) => boolean} isGone */
export function forgetSeats(isGone) {
  const held = heldSeats();
  if (held.some(isGone))
    browserMemory.write(
      KEY,
      held.filter((seat) => !isGone(seat)),
    );
}
