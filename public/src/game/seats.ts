// What a view says of who holds the seats, and of who is waited for.
/** @import { Side, View } from "./decode.ts" */
import { opponentOf, SEATS } from "./view.ts";

/** @param {View} view */
export const ownSide = (view) => view.you && view[view.you];

/** @param {View} view */
export const betweenPeople = (view) => Boolean(view.guest && !view.guest.bot);

/** Only people who came by a link can remind each other, vouch for each other, or change who plays. @param {View} view */
export const betweenFriends = (view) => betweenPeople(view) && !view.arranged;

/** @param {View} view */
export const withStranger = (view) => Boolean(view.you) && view.arranged === "queue";

/** The clock's shots do not count. @param {Side | null} side */
export const hasFired = (side) => Boolean(side && side.shots.length > side.clock_shots.length);

/** Until a stranger has fired, the game can be left at no cost. @param {View} view */
export const mayAbandon = (view) => withStranger(view) && view.phase !== "over" && !hasFired(opponentOf(view));

/** @param {View} view */
export const strangerIsGone = (view) =>
  mayAbandon(view) && (!opponentOf(view)?.online || Boolean(opponentOf(view)?.clock_placed));

/** The player was matched with a stranger, and has neither placed nor fired. @param {View} view */
export function tookNoPart(view) {
  const mine = withStranger(view) && ownSide(view);
  return Boolean(mine && (!mine.ready || mine.clock_placed) && !hasFired(mine));
}

/** It was called off, or the clock played all of it for this player. @param {View} view */
export const hasNoResult = (view) => view.ending === "cancelled" || (view.ending === "sunk" && tookNoPart(view));

/** A gathering's match, which is played once. @param {View} view */
export const isKnockout = (view) => view.gathering?.friendly === false;

/** @param {View} view */
export const offlineSeats = (view) => (betweenFriends(view) ? SEATS.filter((seat) => !view[seat]?.online) : []);

/** The fleet is locked, but by another browser, which alone is sent it. @param {View} view */
export const fleetIsElsewhere = (view) => Boolean(ownSide(view)?.ready && !view.fleet);

/** This browser took the seat, and another has been let in to it. @param {View} view */
export const hasSecond = (view) => view.key === "first" && ownSide(view)?.keys === 2;

/** The player can do nothing until the opponent does. @param {View} view */
export function waitsForOpponent(view) {
  const mine = ownSide(view);
  if (!mine || !betweenPeople(view)) return false;
  if (view.phase === "battle") return Boolean(view.to_move) && view.to_move !== view.you;
  return view.phase === "over" ? mine.rematch : mine.ready;
}

/** @param {View} view */
export const needsReminder = (view) => betweenFriends(view) && waitsForOpponent(view) && !opponentOf(view)?.online;

/** @param {View} view */
export function canFreeSeat(view) {
  if (!view.you || !betweenFriends(view)) return false;
  return view.you === "host" ? view.phase !== "battle" || view.turn === 1 : view.phase === "placing";
}
