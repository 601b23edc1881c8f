import type { Scope } from "../../browser/scope.ts";
import type { PartyView } from "../../protocol.ts";
import type { RoomSession } from "../room/index.ts";
import { isDecided, matchIn } from "./bracket.ts";

/** How long a result stays on screen before the page moves on. */
export const RESULT_MS = 6000;

/** The room on screen. With `lingers`, only a tap or the player's next match leaves it. This is a stored format. */
export type Visit = { room: string; edition: number; lingers: boolean };

interface NavigatorOwner {
  /** Returns a session that has not started. */
  open: (code: string) => RoomSession;
  isVisible: () => boolean;
  /** The player's match is ready, but the page is hidden. */
  onWaiting: () => void;
  /** `called` is true if the player was taken to the room without asking. */
  onMove: (visit: Visit | null, called: boolean) => void;
}

/** Moves a player between the party's screens, their own matches and the matches that they choose to watch. */
export class PlayerNavigator {
  room: RoomSession | null = null;
  #visit: Visit | null = null;
  /** A player who has left their own room to see the bracket is not called to it again. */
  lastCalledTo: string | null = null;
  /** The last room that became ready while the page was hidden. */
  #waiting: string | null = null;
  #cancelReturn: (() => void) | null = null;
  #view: PartyView | undefined;
  #scope;
  #owner;

  constructor(scope: Scope, owner: NavigatorOwner) {
    this.#scope = scope;
    this.#owner = owner;
  }

  onView(view: PartyView, refreshedIn?: Visit | null) {
    const [justFinished, lostEntry] = [
      view.phase === "over" && this.#view?.phase === "playing",
      this.#view?.you && !view.you,
    ];
    this.#view = view;
    if (refreshedIn?.edition === view.edition && !this.#visit) this.#move(refreshedIn);
    if (this.#visit && (this.#visit.edition !== view.edition || lostEntry)) return this.leave();
    const [visit, match] = [this.#visit, matchIn(view, this.#visit?.room)];
    if (match?.cancelled && !visit?.lingers) return this.leave();
    if (visit && match?.winner && !visit.lingers) {
      this.#cancelReturn ??= this.#scope.after(RESULT_MS, () => {
        visit.lingers = true;
        if (this.room?.stage.kind !== "review") this.leave();
        else if (!this.#goToOwnMatch()) this.#owner.onMove(visit, false);
      });
      if (match.players.includes(view.you)) return;
    } else if (justFinished && this.room?.view?.phase === "over" && this.room.stage.kind !== "review") this.leave();
    this.#goToOwnMatch();
  }

  visit(code: string, called = false) {
    const view = this.#view;
    const match = view && matchIn(view, code);
    if (view) this.#move({ room: code, edition: view.edition, lingers: Boolean(match && isDecided(match)) }, called);
  }

  /** Goes to the player's next match if it is ready, or else to the party's own screen. */
  leave() {
    if (!this.#goToOwnMatch()) this.#move(null);
  }

  /** Returns whether it went. */
  #goToOwnMatch() {
    const due = this.#view?.your_room;
    if (!due || due === this.lastCalledTo) return false;
    // A hidden page must not pass for a player who has arrived. It gets a fresh view when it wakes.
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
