// What the page holds about the room that it is in.
/** @import { Cell, Command, Emoji, ReviewedShot, Seat, View } from "../wire.js" */
/** @import { Attempt, Draft } from "../game/draft.js" */
import { isToken, newToken } from "../browser/random.js";
import { tabMemory } from "../browser/storage.js";
import { readDraft } from "../game/draft.js";
import { update } from "../store.js";

/**
 * The part that survives a refresh of this tab.
 * @typedef {object} Kept
 * @property {string} token
 * @property {Draft} draft
 * @property {number} round the one that this tab last saw
 * @property {boolean} inviting the host has the invitation up, and may be showing it to the guest
 * @property {boolean} watching a visitor chose to watch rather than take a seat
 */

/**
 * @typedef {object} Fleeting
 * @property {string} code
 * @property {View | null} latest the server's last word
 * @property {View | null} view what is on screen, which trails `latest` while shots play out
 * @property {boolean} live
 * @property {number} closeCode why the link is down, if the server said
 * @property {Command | null} pending
 * @property {Cell | null} aimed
 * @property {Attempt | null} preview where a ship would go
 * @property {Attempt | null} refused
 * @property {{ shots: ReviewedShot[], step: number, playing: boolean } | null} review
 * @property {{ by: Seat, emoji: Emoji } | null} reaction
 * @property {boolean} pickingReaction
 */

/** @typedef {Kept & Fleeting} Room */

/** @param {string} code @returns {Kept} */
function recall(code) {
  const saved = tabMemory.read(`room:${code}`);
  return {
    token: isToken(saved?.token) ? saved.token : newToken(),
    draft: readDraft(saved?.draft),
    round: typeof saved?.round === "number" ? saved.round : 0,
    inviting: saved?.inviting !== false,
    watching: saved?.watching === true,
  };
}

/** @param {string} code @param {Partial<Kept>} changes */
export function keepForTab(code, changes) {
  tabMemory.write(`room:${code}`, { ...recall(code), ...changes });
}

/** The token that this tab last used in a room, or a new one. @param {string} code */
export const tabToken = (code) => recall(code).token;

/** Like `update`, for the part that survives a refresh. @param {Room} room @param {Partial<Kept>} changes */
export function keep(room, changes) {
  keepForTab(room.code, { token: room.token, ...changes });
  update(room, changes);
}

/** What belongs to one round, and must not linger into the next. */
export const NEW_ROUND = { aimed: null, preview: null, refused: null, review: null, pickingReaction: false };

/** @param {string} code @returns {Room} */
export function newRoom(code) {
  const link = { latest: null, view: null, live: false, closeCode: 0, pending: null };
  return { code, ...recall(code), ...link, ...NEW_ROUND, reaction: null };
}
