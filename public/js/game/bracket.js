// What follows from a gathering's knockout.
/** @import { Match } from "../wire.js" */
/** @import { Gathering } from "./known.js" */

/** Eight names side by side are as many as can be read across a room, or on a phone. */
const STAGES_ON_A_PAGE = 3;

/**
 * What is next for a player. One who is `absent` got their place back after that match's room was made.
 * @typedef {{ kind: "playing" | "preparing" | "absent" | "out", match: Match, opponent: number | null }
 *   | { kind: "waiting", match: Match, awaited: Match | undefined }
 *   | { kind: "late" }} Prospect
 */

/** @param {Match} match */
export const isLive = ({ room, winner }) => room !== null && winner === null;

/** @param {Gathering} view @param {string | null | undefined} code */
export const matchIn = ({ matches }, code) => (code ? matches.find(({ room }) => room === code) : undefined);

/** @param {Gathering} view @param {number | null} id */
export const playerOf = ({ players }, id) => players.find((player) => player.id === id);

/** @param {Gathering} view @param {number | null} id */
export const lastMatchOf = ({ matches }, id) => matches.findLast(({ players }) => id !== null && players.includes(id));

/** The server refuses to remove such a player. @param {Gathering} view @param {number} id */
export const isInTheDraw = (view, id) => view.phase === "playing" && Boolean(lastMatchOf(view, id));

/** The other player whose friendly this one, being out or late, could accept. @param {Gathering} view */
export function offerToYou(view) {
  const isFree = view.you !== null && lastMatchOf(view, view.you)?.winner !== null;
  return isFree && view.offer !== view.you ? view.offer : null;
}

/** Whether `match` is `later`, or its winner could come to play in that. @param {Match} match @param {Match} later */
const leadsTo = (match, later) =>
  match.stage <= later.stage && match.slot >> (later.stage - match.stage) === later.slot;

/** @param {Gathering} view of a player, while the knockout is being played @returns {Prospect} */
export function prospectOf(view) {
  const match = lastMatchOf(view, view.you);
  if (!match) return { kind: "late" };
  const opponent = match.players.find((id) => id !== view.you) ?? null;
  if (opponent === null) {
    const awaited = view.matches.findLast((other) => other !== match && !other.winner && leadsTo(other, match));
    return { kind: "waiting", match, awaited };
  }
  const kind = match.winner ? "out" : !match.room ? "preparing" : match.room === view.your_room ? "playing" : "absent";
  return { kind, match, opponent };
}

/**
 * The live match that is best to watch: the earliest of those with the most players present.
 * @param {Gathering} view @param {Match} [before] only those that lead to this one
 */
export function bestToWatch(view, before) {
  const live = view.matches.filter((match) => isLive(match) && (!before || leadsTo(match, before)));
  return live.sort((a, b) => presentIn(view, b) - presentIn(view, a))[0];
}

/** @param {Gathering} view @param {Match} match */
export const presentIn = (view, { players }) => players.filter((id) => playerOf(view, id)?.online).length;

/** The bracket in parts of up to three stages, each ending in one match. The last part ends in the final. @param {Gathering} view */
export function pagesOf({ matches }) {
  const ends = matches.filter((match) => match.stage === STAGES_ON_A_PAGE || match === matches.at(-1));
  return ends.map((end) =>
    matches.filter((match) => match.stage > end.stage - STAGES_ON_A_PAGE && leadsTo(match, end)),
  );
}
