/** @import { Scope } from "../../browser/scope.ts" */
/** @import { Gathering } from "../../game/decode.ts" */
/** @import { Session } from "../room/session.ts" */
import { isDecided, matchIn } from "./bracket.ts";

/** How long a result stays before the player is taken on. */
export const RESULT_MS = 6000;

/** A room that is on screen. One that `lingers` is left only by a tap or for a match. @typedef {{ room: string, edition: number, lingers: boolean }} Visit */

/**
 * @typedef {object} Owner
 * @property {(room: string) => Session} open gives a session that has yet to start
 * @property {() => boolean} isVisible
 * @property {() => void} onWaiting a room of their own waits for the page to come to the front
 * @property {(visit: Visit | null, called: boolean) => void} onMove `called` is for a room that the player did not ask for
 */

/** Takes a player's page to their own rooms and to those that they ask to see, and back. */
export class Usher {
  /** @type {Session | null} */
  session = null;
  /** @type {Visit | null} */
  #visit = null;
  /** A player who has left their own room to see the bracket is not called to it again. @type {string | null} */
  answered = null;
  /** The last room that waited for the page. @type {string | null} */
  #waiting = null;
  /** @type {(() => void) | null} */
  #cancelReturn = null;
  /** @type {Gathering | undefined} */
  #view;
  #scope;
  #owner;

  /** @param {Scope} scope @param {Owner} owner */
  constructor(scope, owner) {
    this.#scope = scope;
    this.#owner = owner;
  }

  /** @param {Gathering} view @param {Visit | null} [refreshedIn] */
  follow(view, refreshedIn) {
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

  /** @param {string} room */
  visit(room, called = false) {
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

  /** @param {Visit | null} visit */
  #move(visit, called = false) {
    this.session?.end();
    this.#cancelReturn?.();
    [this.#visit, this.#cancelReturn] = [visit, null];
    if (visit && visit.room === this.#view?.your_room) this.answered = visit.room;
    this.session = visit && this.#owner.open(visit.room);
    this.session?.start(null);
    this.#owner.onMove(visit, called);
  }
}
