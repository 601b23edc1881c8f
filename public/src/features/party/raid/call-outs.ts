import type { Scope } from "../../../browser/scope.ts";
import type { Lane, Sea } from "../../../protocol.ts";

/** Long enough to be read from a sofa. */
export const CALL_OUT_MS = 2000;
/** From the least news to the most. `first` is the first fleet sunk in a sea. */
const KINDS = ["ship", "fleet", "first"] as const;

export type CallOut = { kind: (typeof KINDS)[number]; lane: Lane };

/** The sinkings that a TV calls out. A class sinks ships faster than they can be read, so only the best news waits. */
export class CallOuts {
  shown: CallOut | null = null;
  #waiting: CallOut | null = null;
  #cancel = () => {};
  #scope;
  #onChange;

  constructor(scope: Scope, onChange: (shown: CallOut | null) => void) {
    this.#scope = scope;
    this.#onChange = onChange;
  }

  /** `before` is every lane as it was before this shot. */
  onShot({ ships }: Sea, before: Lane[], lane: Lane) {
    const { shots = 0, sunk = [] } = before.find(({ player }) => player === lane.player) ?? {};
    // A lane that has moved by more than one shot is old news, from a page that was away.
    if (lane.shots !== shots + 1 || lane.sunk.length === sunk.length) return;
    const hasSunkAll = ({ sunk }: Lane) => sunk.length === ships.length;
    const kind = !hasSunkAll(lane) ? "ship" : before.some(hasSunkAll) ? "fleet" : "first";
    if (KINDS.indexOf(kind) >= KINDS.indexOf(this.#waiting?.kind ?? "ship")) this.#waiting = { kind, lane };
    if (!this.shown) this.#showNext();
  }

  clear() {
    this.#cancel();
    this.shown = this.#waiting = null;
  }

  #showNext() {
    [this.shown, this.#waiting] = [this.#waiting, null];
    if (this.shown) this.#cancel = this.#scope.after(CALL_OUT_MS, () => this.#showNext());
    this.#onChange(this.shown);
  }
}
