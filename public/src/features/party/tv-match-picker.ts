import type { Scope } from "../../browser/scope.ts";
import type { PartyView } from "../../protocol.ts";
import type { RoomSession } from "../room/index.ts";
import { bestToWatch, matchIn, onlineCount } from "./bracket.ts";
import { RESULT_MS } from "./player-navigator.ts";

type TvPickerOwner = { open: (code: string) => RoomSession; onMove: () => void };

/** Picks the match on a TV. It stays with a match until its result, unless both players have gone offline. */
export class TvMatchPicker {
  room: RoomSession | null = null;
  #cancelCut: (() => void) | null = null;
  #view: PartyView | null = null;
  #scope;
  #owner;

  constructor(scope: Scope, owner: TvPickerOwner) {
    this.#scope = scope;
    this.#owner = owner;
  }

  /** `view` is null while this page is not a TV. */
  onView(view: PartyView | null) {
    this.#view = view;
    const [current, best] = view ? [matchIn(view, this.room?.code), bestToWatch(view)] : [];
    const wasClosed = this.room?.stage.kind === "closed";
    if (!view || !current || current.cancelled || wasClosed) this.cutTo(best?.room ?? null);
    else if (current.winner)
      this.#cancelCut ??= this.#scope.after(RESULT_MS, () =>
        this.cutTo((this.#view && bestToWatch(this.#view)?.room) ?? null),
      );
    else if (best && !onlineCount(view, current) && onlineCount(view, best)) this.cutTo(best.room);
  }

  cutTo(code: string | null) {
    if (!code && !this.room) return;
    this.room?.end();
    this.#cancelCut?.();
    this.#cancelCut = null;
    this.room = code ? this.#owner.open(code) : null;
    this.room?.start(null);
    this.#owner.onMove();
  }
}
