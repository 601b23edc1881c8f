import type { Scope } from "../../browser/scope.ts";
import type { Gathering } from "../../game/decode.ts";
import type { Session } from "../room/session.ts";
import { bestToWatch, matchIn, presentIn } from "./bracket.ts";
import { RESULT_MS } from "./player-navigator.ts";

export type Owner = { open: (room: string) => Session; onMove: () => void };

/** Chooses the match on a big screen. It stays with one to its result, unless both its players have gone. */
export class Director {
  session: Session | null = null;
  #cancelCut: (() => void) | null = null;
  #view: Gathering | null = null;
  #scope;
  #owner;

  constructor(scope: Scope, owner: Owner) {
    this.#scope = scope;
    this.#owner = owner;
  }

  /** @param view null while this is no big screen */
  follow(view: Gathering | null) {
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

  cutTo(room: string | null) {
    if (!room && !this.session) return;
    this.session?.end();
    this.#cancelCut?.();
    this.#cancelCut = null;
    this.session = room ? this.#owner.open(room) : null;
    this.session?.start(null);
    this.#owner.onMove();
  }
}
