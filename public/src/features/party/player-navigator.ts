import type { Scope } from "../../browser/scope.ts";
import type { Gathering } from "../../game/decode.ts";
import type { Session } from "../room/session.ts";
import { isDecided, matchIn } from "./bracket.ts";

/** How long a result stays before the player is taken on. */
export const RESULT_MS = 6000;

/** A room that is on screen. One that `lingers` is left only by a tap or for a match. */
export type Visit = { room: string; edition: number; lingers: boolean };

export interface Owner {
  /** Gives a session that has yet to start. */
  open: (room: string) => Session;
  isVisible: () => boolean;
  /** A room of their own waits for the page to come to the front. */
  onWaiting: () => void;
  /** `called` is for a room that the player did not ask for. */
  onMove: (visit: Visit | null, called: boolean) => void;
}

/** Takes a player's page to their own rooms and to those that they ask to see, and back. */
export class Usher {
  session: Session | null = null;
  #visit: Visit | null = null;
  /** A player who has left their own room to see the bracket is not called to it again. */
  answered: string | null = null;
  /** The last room that waited for the page. */
  #waiting: string | null = null;
  #cancelReturn: (() => void) | null = null;
  #view: Gathering | undefined;
  #scope;
  #owner;

  constructor(scope: Scope, owner: Owner) {
    this.#scope = scope;
    this.#owner = owner;
  }

  follow(view: Gathering, refreshedIn?: Visit | null) {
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
        if (this.session?.stage.kind !== "review") this.leave();
        else if (!this.#answerCall()) this.#owner.onMove(visit, false);
      });
      if (match.players.includes(view.you)) return;
    } else if (crowned && this.session?.view?.phase === "over" && this.session.stage.kind !== "review") this.leave();
    this.#answerCall();
  }

  visit(room: string, called = false) {
    const view = this.#view;
    const match = view && matchIn(view, room);
    if (view) this.#move({ room, edition: view.edition, lingers: Boolean(match && isDecided(match)) }, called);
  }

  /** To the player's next match if it is ready, and else to the gathering's own screen. */
  leave() {
    if (!this.#answerCall()) this.#move(null);
  }

  /** Says whether there was one. */
  #answerCall() {
    const due = this.#view?.your_room;
    if (!due || due === this.answered) return false;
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
    this.session?.end();
    this.#cancelReturn?.();
    [this.#visit, this.#cancelReturn] = [visit, null];
    if (visit && visit.room === this.#view?.your_room) this.answered = visit.room;
    this.session = visit && this.#owner.open(visit.room);
    this.session?.start(null);
    this.#owner.onMove(visit, called);
  }
}
