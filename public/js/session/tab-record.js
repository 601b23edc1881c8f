// What a tab keeps of its stay in a room, through a refresh. This is a stored format.
/** @import { Memory } from "../browser/storage.js" */
/** @import { Draft } from "../game/draft.js" */
/** @import { Stance } from "./stage.js" */
import { isToken, newToken } from "../browser/random.js";
import { readDraft } from "../game/draft.js";

/**
 * @typedef {object} TabRecord
 * @property {string} token
 * @property {Draft} draft
 * @property {number} round the one that the draft was made for
 * @property {Stance} stance
 */

/** With none stored, it has a new token. @param {Memory} tab @param {string} code @returns {TabRecord} */
export function readTabRecord(tab, code) {
  const saved = tab.read(`room:${code}`);
  return {
    token: isToken(saved?.token) ? saved.token : newToken(),
    draft: readDraft(saved?.draft),
    round: typeof saved?.round === "number" ? saved.round : 0,
    stance: saved?.watching === true ? "watching" : saved?.inviting === false ? "playing" : "inviting",
  };
}

/** @param {Memory} tab @param {string} code @param {TabRecord} record */
export function writeTabRecord(tab, code, { stance, ...rest }) {
  tab.write(`room:${code}`, { ...rest, inviting: stance === "inviting", watching: stance === "watching" });
}

/** Makes this tab speak with `token` when it next enters the room. @param {Memory} tab @param {string} code @param {string} token */
export function useTokenInTab(tab, code, token) {
  writeTabRecord(tab, code, { ...readTabRecord(tab, code), token });
}
