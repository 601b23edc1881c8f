import type { Scope } from "../../browser/scope.ts";
import type { PartyView } from "../../protocol.ts";
import type { RoomSession } from "../room/index.ts";
import { isDecided, matchIn } from "./bracket.ts";

/** How long a result stays before the player is taken on. */
export const RESULT_MS = 6000;

/** A room that is on screen. One that `lingers` is left only by a tap or for a match. */
export type Visit = { room: string; edition: number; lingers: boolean };

interface Owner {
  /** Gives a session that has yet to start. */
  open: (code: string) => RoomSession;
  isVisible: () => boolean;
  /** A room of their own waits for the page to come to the front. */
  onWaiting: () => void;
  /** `called` is for a room that the player did not ask for. */
  onMove: (visit: Visit | null, called: boolean) => void;
}

/** Takes a player's page to their own rooms and to those that they ask to see, and back. */
export class PlayerNavigator {
  room: RoomSession | null = null;
  #visit: Visit | null = null;
  /** A player who has left their own room to see the bracket is not called to it again. */
  lastCalledTo: string | null = null;
  /** The last room that waited for the page. */
  #waiting: string | null = null;
  #cancelReturn: (() => void) | null = null;
  #view: PartyView | undefined;
  #scope;
  #owner;

  constructor(scope: Scope, owner: Owner) {
    this.#scope = scope;
    this.#owner = owner;
  }

  onView(view: PartyView, refreshedIn?: Visit | null) {
    const [crowned, lostPlace] = [
      view.phase === "over" && this.#view?.phase === "playing",
      this.#view?.you && !view.you,
    ];
    this.#view = view;
    if (refreshedIn?.edition === view.edition && !this.#visit) this.#move(refreshedIn);
    if (this.#visit && (this.#visit.edition !== view.edition || lostPlace)) return this.leave();
    const [visit, match] = [this.#visit, matchIn(view, this.#visit?.room)];
    if (match?.cancelled && !visit?.lingers) return this.leave();
    if (visit && match?.winner && !visit.lingers) {
      this.#cancelReturn ??= this.#scope.after(RESULT_MS, () => {
        visit.lingers = true;
        if (this.room?.stage.kind !== "review") this.leave();
        else if (!this.#goToOwnMatch()) this.#owner.onMove(visit, false);
      });
      if (match.players.includes(view.you)) return;
    } else if (crowned && this.room?.view?.phase === "over" && this.room.stage.kind !== "review") this.leave();
    this.#goToOwnMatch();
  }

  visit(code: string, called = false) {
    const view = this.#view;
    const match = view && matchIn(view, code);
    if (view) this.#move({ room: code, edition: view.edition, lingers: Boolean(match && isDecided(match)) }, called);
  }

  /** To the player's next match if it is ready, and else to the gathering's own screen. */
  leave() {
    if (!this.#goToOwnMatch()) this.#move(null);
  }

  /** Says whether there was one. */
  #goToOwnMatch() {
    const due = this.#view?.your_room;
    if (!due || due === this.lastCalledTo) return false;
    // A page that nobody is looking at must not pass for a player who has come. It gets a fresh view when it wakes.
    if (!this.#owner.isVisible()) {
      if (due !== this.#waiting) this.#owner.onWaiting();
      this.#waiting = due;
      return false;
    }
    this.visit(due, true);
    return true;
  }

  #move(visit: Visit | null, called = false) {
    this.room?.end();
    this.#cancelReturn?.();
    [this.#visit, this.#cancelReturn] = [visit, null];
    if (visit && visit.room === this.#view?.your_room) this.lastCalledTo = visit.room;
    this.room = visit && this.#owner.open(visit.room);
    this.room?.start(null);
    this.#owner.onMove(visit, called);
  }
}
