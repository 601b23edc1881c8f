// Pure questions about who holds the seats, and who is being waited for.

import { SEATS } from "../protocol.ts";
import { opponentOf, type Side, type View } from "./view.ts";

export const ownSide = (view: View) => view.you && view[view.you];

export const betweenPeople = (view: View) => Boolean(view.guest && !view.guest.bot);

/** Only people who came by a link can remind each other, vouch for each other, or change who plays. */
export const betweenFriends = (view: View) => betweenPeople(view) && !view.arranged;

export const withStranger = (view: View) => Boolean(view.you) && view.arranged === "queue";

/** Whether a player has fired. The clock's shots do not count. */
export const hasFired = (side: Side | null) =>
  Boolean(side && side.shots.length + side.soundings.length > side.clock_shots.length);

/** Until a stranger has fired, the game can be left at no cost. */
export const mayAbandon = (view: View) => withStranger(view) && view.phase !== "over" && !hasFired(opponentOf(view));

export const strangerIsGone = (view: View) =>
  mayAbandon(view) && (!opponentOf(view)?.online || Boolean(opponentOf(view)?.clock_placed));

/** The player was matched with a stranger, and has neither placed nor fired. */
export function tookNoPart(view: View) {
  const mine = withStranger(view) && ownSide(view);
  return Boolean(mine && (!mine.ready || mine.clock_placed) && !hasFired(mine));
}

/** Whether the round was called off, or the clock played all of it for this player. */
export const hasNoResult = (view: View) => view.ending === "cancelled" || (view.ending === "sunk" && tookNoPart(view));

/** A match in a party's bracket, which has no rematch. */
export const isKnockout = (view: View) => view.gathering?.friendly === false;

export const offlineSeats = (view: View) => (betweenFriends(view) ? SEATS.filter((seat) => !view[seat]?.online) : []);

/** The fleet is locked, but by another browser, which alone is sent it. */
export const fleetIsElsewhere = (view: View) => Boolean(ownSide(view)?.ready && !view.fleet);

/** This browser took the seat, and another has been let in to it. */
export const hasSecondDevice = (view: View) => view.key === "first" && ownSide(view)?.keys === 2;

/** The player can do nothing until the opponent does. */
export function waitsForOpponent(view: View) {
  const mine = ownSide(view);
  if (!mine || !betweenPeople(view)) return false;
  if (view.phase === "battle") return Boolean(view.to_move) && view.to_move !== view.you;
  return view.phase === "over" ? mine.rematch : mine.ready;
}

export const sankFleet = (view: View) => view.ending === "sunk" && view.winner === view.you;

/** An absent friend is waited for, or has yet to learn that a long turn has sunk their fleet. */
export const needsReminder = (view: View) =>
  betweenFriends(view) &&
  (waitsForOpponent(view) || (view.mode === "long" && sankFleet(view))) &&
  !opponentOf(view)?.online;

/** Whether the viewer plays a person in a room of its own on the server. A party sends the notices for its matches. */
export function getsNotices({ you, code, guest, arranged, phase }: View) {
  // A stranger's rematch needs both players online.
  return Boolean(you && code) && !guest?.bot && (!arranged || (arranged === "queue" && phase !== "over"));
}

/** The player has done all that they can until a friend comes. */
export const waitsForAbsentFriend = (view: View) => (view.guest ? needsReminder(view) : view.host.ready);

export function canFreeSeat(view: View) {
  if (!view.you || !betweenFriends(view)) return false;
  return view.you === "host" ? view.phase !== "battle" || view.turn === 1 : view.phase === "placing";
}
