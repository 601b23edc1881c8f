/** @import { Scope } from "../../browser/scope.ts" */
/** @import { Gathering } from "../../game/decode.ts" */
/** @import { Session } from "../room/session.ts" */
import { bestToWatch, matchIn, presentIn } from "./bracket.ts";
import { RESULT_MS } from "./player-navigator.ts";

/** @typedef {{ open: (room: string) => Session, onMove: () => void }} Owner */

/** Chooses the match on a big screen. It stays with one to its result, unless both its players have gone. */
export class Director {
  /** @type {Session | null} */
  session = null;
  /** @type {(() => void) | null} */
  #cancelCut = null;
  /** @type {Gathering | null} */
  #view = null;
  #scope;
  #owner;

  /** @param {Scope} scope @param {Owner} owner */
  constructor(scope, owner) {
    this.#scope = scope;
    this.#owner = owner;
  }

  /** @param {Gathering | null} view null while this is no big screen */
  follow(view) {
    this.#view = view;
    const [current, best] = view ? [matchIn(view, this.session?.code), bestToWatch(view)] : [];
    const crowdedOut = this.session?.stage.kind === "closed";
    if (!view || !current || current.cancelled || crowdedOut) this.cutTo(best?.room ?? null);
    else if (current.winner)
      this.#cancelCut ??= this.#scope.after(RESULT_MS, () =>
        this.cutTo((this.#view && bestToWatch(this.#view)?.room) ?? null),
      );
    else if (best && !presentIn(view, current) && presentIn(view, best)) this.cutTo(best.room);
  }

  /** @param {string | null} room */
  cutTo(room) {
    if (!room && !this.session) return;
    this.session?.end();
    this.#cancelCut?.();
    this.#cancelCut = null;
    this.session = room ? this.#owner.open(room) : null;
    this.session?.start(null);
    this.#owner.onMove();
  }
}
