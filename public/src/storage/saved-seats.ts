// The seats that this browser holds, newest first, so that a new tab can find them. This is a stored format.

import { isToken } from "../browser/random.ts";
import { readCode } from "../game/code.ts";
import { fleetIsElsewhere, ownSide, withStranger } from "../game/seats.ts";
import { opponentOf, type View } from "../game/view.ts";
import type { Seat } from "../protocol.ts";
import type { KeyValueStore, Unchecked } from "./stores.ts";
import { readTabRecord } from "./tab-record.ts";

const KEY = "seats";
const REMOVALS = "removedFrom";
const MAX_PER_KIND = 50;
/** Home forgets a seat once its room is gone, so only dismissed games and parties add up. */
const MAX_UNFINISHED = 500;
/** How long to listen for a match after leaving a party's page: one evening, since listening costs a socket. */
const ATTENDING_MS = 6 * 60 * 60 * 1000;

export interface SavedSeat {
  code: string;
  seat: Seat;
  token: string;
  name: string;
  opponent?: string;
  practice?: boolean;
  /** The code is a party's. The organiser's `seat` is `host`. */
  gathering?: boolean;
  /** The party is a challenge. A hunter's `opponent` is its author. */
  challenge?: boolean;
  /** How many finished hunts a challenge's author has seen. */
  resultsSeen?: number;
  /** The player's id in the party. */
  player?: number;
  /** The id that the player had before leaving the party. Entering again brings it back. */
  leftAs?: number;
  /** The last of the party's rooms or raids that the player was taken to. */
  calledTo?: string;
  /** The game is over, and this player is not waiting for a rematch. */
  over?: boolean;
  /** The seat has been asked for, and not given yet. */
  claiming?: boolean;
  /** The token is the seat's second, admitted by a claim. */
  second?: boolean;
  /** The player has said that the seat's second token is theirs. */
  secondAccepted?: boolean;
  /** The round whose undo the player has been told of. */
  undoSeenIn?: number;
  /** The fleet was locked by another token. */
  blind?: boolean;
  /** Home shows no card for it until it is next opened. */
  dismissed?: boolean;
  /** The last round in which a stranger was seen. */
  metIn?: number;
  /** The last long turn of the opponent's that the player has seen, as its round and the moves so far. */
  seenTurn?: string;
  /** What the fleet editor saved. */
  placing?: unknown;
  seenAt: number;
}

function isValid(saved: Unchecked): saved is SavedSeat {
  if (!isToken(saved?.token) || typeof saved.seenAt !== "number") return false;
  return [saved.code, saved.name, saved.opponent ?? ""].every((text) => typeof text === "string");
}

/** Whether the server ever confirmed the seat. A guest's is saved before it is asked for. */
export const wasSeated = ({ seat, opponent, claiming }: SavedSeat) =>
  !claiming && (seat === "host" || opponent !== undefined);

/** Keeps the best token of each seat: one that was confirmed, that sees the fleet, and that cannot be revoked. */
function bestOfEachSeat(seats: SavedSeat[]) {
  const flaws = (saved: SavedSeat) => (wasSeated(saved) ? 0 : 4) + (saved.blind ? 2 : 0) + (saved.second ? 1 : 0);
  const ranked = [...seats].sort((a, b) => flaws(a) - flaws(b));
  return seats.filter((saved) => saved === ranked.find(({ code, seat }) => code === saved.code && seat === saved.seat));
}

/** Other tabs change the list too, so it is read afresh each time. */
export class SavedSeats {
  #store;

  constructor(store: KeyValueStore) {
    this.#store = store;
  }

  get all(): SavedSeat[] {
    const saved = this.#store.read(KEY);
    return (Array.isArray(saved) ? saved : []).filter(isValid);
  }

  /** The saved seats in a room, except that of `token`. */
  others(code: string, token: string) {
    return bestOfEachSeat(this.allAt(code).filter((saved) => saved.token !== token));
  }

  allAt(code: string) {
    return this.all.filter((saved) => saved.code === code);
  }

  find(code: string, token: string) {
    return this.allAt(code).find((saved) => saved.token === token);
  }

  /** The saved seat in a party that this browser recently played in. A challenge has no match to be called to. */
  get attending() {
    return this.all.find(
      ({ player, challenge, dismissed, seenAt }) =>
        player && !challenge && !dismissed && Date.now() - seenAt < ATTENDING_MS,
    );
  }

  /** One saved seat for each room. Where the browser holds both seats, the tab's own is chosen. */
  oneInEachRoom(tab: KeyValueStore) {
    // A hunt on the author's device must not hide the author's news. The challenge's menu leads to it.
    const givesWay = ({ code, seat, challenge }: SavedSeat) =>
      challenge && seat === "guest" && this.allAt(code).some((other) => other.seat === "host");
    const all = this.all.filter((saved) => !givesWay(saved));
    const best = bestOfEachSeat(all);
    const seatIn = (code: string) =>
      all.find((saved) => saved.code === code && saved.token === readTabRecord(tab, code).token) ??
      best.find((saved) => saved.code === code);
    return all.filter((saved) => saved === seatIn(saved.code));
  }

  remember(saved: Omit<SavedSeat, "seenAt">) {
    this.#putFirst(saved, this.all);
  }

  #putFirst(saved: Omit<SavedSeat, "seenAt">, seats: SavedSeat[]) {
    const others = seats.filter(({ code, token }) => code !== saved.code || token !== saved.token);
    const all = [{ ...saved, seenAt: Date.now() }, ...others];
    // Neither practice nor finished games may cost anyone a game that a friend is still playing.
    const dropped = [
      ...all.filter(({ practice }) => practice).slice(MAX_PER_KIND),
      ...all.filter(({ practice, over }) => !practice && over).slice(MAX_PER_KIND),
      ...all.filter(({ practice, over }) => !practice && !over).slice(MAX_UNFINISHED),
    ];
    this.#save(all.filter((seat) => !dropped.includes(seat)));
  }

  /** Adds the seats that it lacks. Returns whether they could be stored. */
  merge(others: SavedSeat[]) {
    const added = others.filter(({ code, token }) => readCode(code).code === code && !this.find(code, token));
    return !added.length || this.#save([...this.all, ...added].sort((a, b) => b.seenAt - a.seenAt));
  }

  /** Updates the list from a view that `token` received. Returns what the browser has lost, if anything. */
  track(code: string, token: string, view: View): "seat" | "claim" | null {
    const [mine, opponent] = [ownSide(view), opponentOf(view)];
    if (!mine) {
      const [lost] = this.forget(
        (saved) =>
          saved.code === code && (saved.token === token ? !view.claim?.yours : saved.seat === "guest" && !view.guest),
      );
      const unseated = lost && wasSeated(lost);
      if (unseated && !lost.second) this.setRemoved(code, true);
      if (view.turned_out) this.setRemoved(`${code}/${view.round}`, true);
      if (unseated || (!view.guest && this.#removals().includes(code))) return "seat";
      return lost?.claiming ? "claim" : null;
    }
    const all = this.all;
    const was = all.find((saved) => saved.code === code && saved.token === token);
    const second = view.key === "second" || undefined;
    // Only the server's word that a token has been replaced may cost the browser that token.
    const isReplaced = (saved: SavedSeat) =>
      saved.code === code &&
      saved.seat === mine.seat &&
      (mine.keys !== 2 || (wasSeated(saved) && saved.second === second));
    const saved = {
      ...{ code, seat: mine.seat, token, name: mine.name, opponent: opponent?.name },
      practice: Boolean(opponent?.bot),
      over: view.phase === "over" && !mine.rematch,
      second,
      blind: fleetIsElsewhere(view) || undefined,
      placing: mine.ready ? undefined : was?.placing,
      secondAccepted: mine.keys === 2 ? was?.secondAccepted : undefined,
      undoSeenIn: view.undone_by ? was?.undoSeenIn : undefined,
      dismissed: was?.dismissed,
      seenTurn: was?.seenTurn,
      metIn: withStranger(view) && opponent?.online ? view.round : was?.metIn,
    };
    this.#putFirst(
      saved,
      all.filter((other) => !isReplaced(other)),
    );
    return null;
  }

  /** The server knows only the token that was ejected, and a new tab has another. */
  isEjected(code: string, { guest, round }: View) {
    return !guest && this.#removals().includes(`${code}/${round}`);
  }

  /**
   * A guest who lost their seat is told so in every tab, until they ask to join again. An ejection holds for one round,
   * so its `code` is `{code}/{round}`.
   */
  setRemoved(code: string, removed: boolean) {
    const all = this.#removals();
    if (removed === all.includes(code)) return;
    this.#store.write(
      REMOVALS,
      removed ? [code, ...all].slice(0, MAX_PER_KIND) : all.filter((other) => other !== code),
    );
  }

  update(matches: (saved: SavedSeat) => boolean, changes: Partial<SavedSeat>) {
    this.#save(this.all.map((saved) => (matches(saved) ? { ...saved, ...changes } : saved)));
  }

  /** Returns the seats that it forgot. */
  forget(matches: (saved: SavedSeat) => boolean) {
    const all = this.all;
    if (all.some(matches)) this.#save(all.filter((saved) => !matches(saved)));
    return all.filter(matches);
  }

  #removals(): unknown[] {
    const saved = this.#store.read(REMOVALS);
    return Array.isArray(saved) ? saved : [];
  }

  #save(seats: SavedSeat[]) {
    return Boolean(this.#store.write(KEY, seats));
  }
}

export const NULL_STORE: KeyValueStore = { read: () => undefined, write: () => false };

/** For a session that must neither read nor change what the browser has stored. */
export const NULL_STORAGE = { tab: NULL_STORE, seats: new SavedSeats(NULL_STORE) };
