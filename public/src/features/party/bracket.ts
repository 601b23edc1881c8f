// What follows from a gathering's knockout.
/** @import { Match } from "../../protocol.ts" */
/** @import { Gathering } from "../../game/decode.ts" */

/** Eight names side by side are as many as can be read across a room, or on a phone. */
const STAGES_ON_A_PAGE = 3;

/**
 * What is next for a player.
 * @typedef {{ kind: "playing" | "preparing" | "out", match: Match, opponent: number | null }
 *   | { kind: "waiting", match: Match, awaited: Match | undefined }
 *   | { kind: "late" }} Prospect
 */

/** @param {Match} match */
export const isDecided = ({ winner, cancelled }) => winner !== null || cancelled;

/** @param {Match} match */
export const isLive = (match) => match.room !== null && !isDecided(match);

/** @param {Gathering} view @param {string | null | undefined} code */
export const matchIn = ({ matches }, code) => (code ? matches.find(({ room }) => room === code) : undefined);

/** @param {Gathering} view @param {number | null} id */
export const playerOf = ({ players }, id) => players.find((player) => player.id === id);

/** With a place, or having left. One who was removed is in no view. @param {Gathering} view @param {number | null} id */
export const entrantOf = (view, id) => playerOf(view, id) ?? view.departed.find((player) => player.id === id);

/** @param {Gathering} view @param {number | null} id */
export const lastMatchOf = ({ matches }, id) => matches.findLast(({ players }) => id !== null && players.includes(id));

/** Whether a player with a place has a match yet to win or lose. @param {Gathering} view @param {number} id */
export function isStillIn(view, id) {
  const match = playerOf(view, id) && lastMatchOf(view, id);
  return Boolean(match && !isDecided(match));
}

/** Those who came after the draw or sat it out, the latest first. @param {Gathering} view */
export const outsideTheDraw = (view) => view.players.filter(({ id }) => !lastMatchOf(view, id)).reverse();

/** The other player whose friendly this one, being out or late, could accept. @param {Gathering} view */
export function offerToYou(view) {
  const isFree = view.you !== null && !isStillIn(view, view.you);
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
  if (isDecided(match)) return { kind: "out", match, opponent };
  if (opponent === null) {
    const awaited = view.matches.findLast((other) => other !== match && !isDecided(other) && leadsTo(other, match));
    return { kind: "waiting", match, awaited };
  }
  return { kind: match.room && match.room === view.your_room ? "playing" : "preparing", match, opponent };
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
