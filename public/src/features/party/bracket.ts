// Pure questions about a party's bracket.

import type { Match, PartyView } from "../../protocol.ts";
import { playerOf } from "./players.ts";

/** Eight names side by side are as many as can be read across a room, or on a phone. */
const STAGES_PER_PART = 3;

type NextStep =
  | { kind: "playing" | "preparing" | "out"; match: Match; opponent: number | null }
  | { kind: "waiting"; match: Match; awaited: Match | undefined }
  | { kind: "late" };

export const isDecided = ({ winner, cancelled }: Match) => winner !== null || cancelled;

export const isLive = (match: Match) => match.room !== null && !isDecided(match);

export const matchIn = ({ matches }: PartyView, code: string | null | undefined) =>
  code ? matches.find(({ room }) => room === code) : undefined;

export const lastMatchOf = ({ matches }: PartyView, id: number | null) =>
  matches.findLast(({ players }) => id !== null && players.includes(id));

/** Whether a current player has an undecided match. */
export function isStillIn(view: PartyView, id: number) {
  const match = playerOf(view, id) && lastMatchOf(view, id);
  return Boolean(match && !isDecided(match));
}

/** The players who came after the draw or sat it out, latest first. */
export const playersNotInDraw = (view: PartyView) => view.players.filter(({ id }) => !lastMatchOf(view, id)).reverse();

/** The player who is offering a friendly, if the viewer is free to accept it. */
export function offerToYou(view: PartyView) {
  const isFree = view.you !== null && !isStillIn(view, view.you);
  return isFree && view.offer !== view.you ? view.offer : null;
}

/** Whether `match` is `later`, or its winner could go on to play in `later`. */
const leadsTo = (match: Match, later: Match) =>
  match.stage <= later.stage && match.slot >> (later.stage - match.stage) === later.slot;

/** Only for a player's view, while the knockout is being played. */
export function nextStepOf(view: PartyView): NextStep {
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

/** The earliest of the live matches with the most players online. With `before`, only matches that lead to it count. */
export function bestToWatch(view: PartyView, before?: Match) {
  const live = view.matches.filter((match) => isLive(match) && (!before || leadsTo(match, before)));
  return live.sort((a, b) => onlineCount(view, b) - onlineCount(view, a))[0];
}

export const onlineCount = (view: PartyView, { players }: Match) =>
  players.filter((id) => playerOf(view, id)?.online).length;

/** The bracket in parts of up to three stages, each ending in one match. The last part ends in the final. */
export function partsOf({ matches }: PartyView) {
  const ends = matches.filter((match) => match.stage === STAGES_PER_PART || match === matches.at(-1));
  return ends.map((end) => matches.filter((match) => match.stage > end.stage - STAGES_PER_PART && leadsTo(match, end)));
}
