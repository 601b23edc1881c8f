// What a tab keeps of its stay in a room, through a refresh. This is a stored format.
/** @import { Memory } from "./stores.ts" */
/** @import { Draft } from "../game/draft.ts" */
/** @import { Stance } from "../features/room/stage.ts" */
import { isToken, newToken } from "../browser/random.ts";
import { readDraft } from "../game/draft.ts";

/**
 * @typedef {object} TabRecord
 * @property {string} token
 * @property {Draft} draft
 * @property {number} round the one that the draft was made for
 * @property {Stance} stance
 * @property {{ round: number, step: number }} [review] the one that is open
 */

/** Format 1 has flags for the other three. @type {Stance[]} */
const LATER_STANCES = ["waiting", "reclaiming", "removed"];

/** With none stored, it has a new token. @param {Memory} tab @param {string} code @returns {TabRecord} */
export function readTabRecord(tab, code) {
  const saved = tab.read(`room:${code}`);
  const firstKind = saved?.watching === true ? "watching" : saved?.inviting === false ? "playing" : "inviting";
  return {
    token: isToken(saved?.token) ? saved.token : newToken(),
    draft: readDraft(saved?.draft),
    round: typeof saved?.round === "number" ? saved.round : 0,
    stance: LATER_STANCES.includes(saved?.stance) ? saved.stance : firstKind,
    review: [saved?.review?.round, saved?.review?.step].every(Number.isInteger) ? saved.review : undefined,
  };
}

/** @param {Memory} tab @param {string} code @param {TabRecord} record */
export function writeTabRecord(tab, code, { stance, ...rest }) {
  const flags = { inviting: stance === "inviting", watching: stance === "watching" };
  tab.write(`room:${code}`, { ...rest, ...flags, stance: LATER_STANCES.find((later) => later === stance) });
}

/** Makes this tab speak with `token` when it next enters the room. @param {Memory} tab @param {string} code @param {string} token */
export function useTokenInTab(tab, code, token) {
  writeTabRecord(tab, code, { ...readTabRecord(tab, code), token, review: undefined });
}

/**
 * A private link's token, from when it leaves the address bar until the server has judged it.
 * @param {Memory} tab @param {string} code @returns {string | null}
 */
export const readOffer = (tab, code) => [tab.read(`offered:${code}`)].find(isToken) ?? null;

/** @param {Memory} tab @param {string} code @param {string | null} token */
export function writeOffer(tab, code, token) {
  if (token !== readOffer(tab, code)) tab.write(`offered:${code}`, token ?? false);
}

/** Back must not lead to a room whose game has gone on on the device. @param {Memory} tab @param {string} code @param {string} id */
export const noteMoved = (tab, code, id) => tab.write(`moved:${code}`, id);

/** @param {Memory} tab @param {string} code @returns {string | undefined} */
export const movedTo = (tab, code) => [tab.read(`moved:${code}`)].find((id) => typeof id === "string");
