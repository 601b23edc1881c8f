/** @import { Scope } from "../browser/scope.js" */
/** @import { Gathering } from "../game/known.js" */
/** @import { Session } from "./session.js" */
import { matchIn } from "../game/bracket.js";

/** How long a result stays before the player is taken on. */
export const RESULT_MS = 6000;

/** A room that is on screen. One that `lingers` is left only by a tap or for a match. @typedef {{ room: string, edition: number, lingers: boolean }} Visit */

/**
 * @typedef {object} Owner
 * @property {(room: string) => Session} open gives a session that has yet to start
 * @property {(visit: Visit | null, called: boolean) => void} onMove `called` is for a room that the player did not ask for
 */

/** Takes a player's page to their own rooms and to those that they ask to see, and back. */
export class Usher {
  /** @type {Session | null} */
  session = null;
  /** The friendly that the player has walked out of. The gathering knows nothing of its rematches. @type {string | null} */
  friendlyLeft = null;
  /** @type {Visit | null} */
  #visit = null;
  /** A player who has left their own room to see the bracket is not called to it again. @type {string | null} */
  #answered = null;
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
    const crowned = view.champion && this.#view?.phase === "playing";
    if (view.edition !== this.#view?.edition || view.your_room) this.friendlyLeft = null;
    this.#view = view;
    if (refreshedIn?.edition === view.edition && !this.#visit) this.#move(refreshedIn);
    if (this.#visit && this.#visit.edition !== view.edition) return this.leave();
    const [visit, match] = [this.#visit, matchIn(view, this.#visit?.room)];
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
    if (view) this.#move({ room, edition: view.edition, lingers: Boolean(matchIn(view, room)?.winner) }, called);
  }

  /** To the player's next match if it is ready, and else to the gathering's own screen. */
  leave() {
    const seen = this.session?.view;
    if (seen?.gathering?.friendly && this.#visit?.edition === this.#view?.edition)
      this.friendlyLeft = seen.phase === "over" ? null : seen.code;
    if (!this.#answerCall()) this.#move(null);
  }

  /** Says whether there was one. */
  #answerCall() {
    const due = this.#view?.your_room;
    if (!due || due === this.#answered) return false;
    this.visit(due, true);
    return true;
  }

  /** @param {Visit | null} visit */
  #move(visit, called = false) {
    this.session?.end();
    this.#cancelReturn?.();
    [this.#visit, this.#cancelReturn] = [visit, null];
    if (visit && visit.room === this.#view?.your_room) this.#answered = visit.room;
    this.session = visit && this.#owner.open(visit.room);
    this.session?.start(null);
    this.#owner.onMove(visit, called);
  }
}
