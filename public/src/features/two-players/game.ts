import { Scope } from "../../browser/scope.ts";
import { EMPTY_DRAFT } from "../../game/draft.ts";
import type { View } from "../../game/view.ts";
import { turnPhrase } from "../../i18n/phrases.ts";
import { t } from "../../i18n/words.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { type Cell, type Command, SEATS, type Seat } from "../../protocol.ts";
import { storeInGame } from "../../storage/local-games.ts";
import { FleetEditor, openLocalRoom, type Trigger } from "../room/index.ts";

/** A phone fits one large grid. It stays in front this long after its shot, and longer after a sinking or a weapon. */
const [SWAP_MS, SINKING_MS] = [1100, 800];
const DRAFT_KEY = "draft";

/** The seat whose fleet is to be placed now. */
export const placerOf = (view: View | null) =>
  (view?.phase === "placing" && SEATS.find((seat) => !view[seat]?.ready)) || null;

/**
 * Two players at one device. The session is a watcher's, so no view on screen holds a locked fleet, and each command
 * names its seat. A fleet that is being placed shows only after its player asks, and never straight after a reload.
 */
export class TwoPlayerGame {
  readonly room;
  #placing: { seat: Seat; round: number; editor: FleetEditor } | null = null;
  #lastShooter: Seat | null = null;
  #cancelSwap = () => {};
  #scope = new Scope();
  #store;
  #page;

  constructor(id: string, page: Page, services: Services) {
    this.room = openLocalRoom({ id, seat: null }, page, services);
    this.#store = storeInGame(services.games, id);
    this.#page = page;
  }

  get editor() {
    const [placing, { view }] = [this.#placing, this.room];
    return placing && placing.seat === placerOf(view) && placing.round === view?.round ? placing.editor : null;
  }

  /** Whose shots the large grid shows. */
  get inFront() {
    const { view } = this.room;
    return this.#lastShooter ?? view?.to_move ?? view?.moves.at(-1)?.by ?? "host";
  }

  startPlacing(seat: Seat, { round, sea }: View) {
    const editor = new FleetEditor({ draft: EMPTY_DRAFT, round }, this.#page, {
      isFrozen: () => Boolean(this.room.pending),
      onEdit: () => {
        this.#store.write(DRAFT_KEY, { ...editor.saved, seat });
        this.#page.redraw();
      },
    });
    editor.sea = sea;
    const saved = this.#store.read(DRAFT_KEY);
    if (saved?.seat === seat && saved.round === round) editor.restore(saved);
    this.#placing = { seat, round, editor };
    this.#page.redraw();
  }

  /** Also runs when the screen locks, since the other player may be the one who wakes it. */
  hideFleet() {
    if (this.#placing) this.#page.clearAnnouncements();
    this.#placing = null;
  }

  async lock() {
    if (!this.#placing) return;
    const { seat, round, editor } = this.#placing;
    if (!(await this.room.send({ type: "lock", round, fleet: editor.draft.ships }, { seat }))) return;
    this.#store.write(DRAFT_KEY, undefined);
    this.hideFleet();
    const { view } = this.room;
    if (!view?.to_move) return;
    this.#page.toast({ kind: "news", phrase: ["twoPlayers.table"] });
    this.#page.announce(t(...turnPhrase(view)));
  }

  /** A tap on the grid that `seat` fires at. */
  tap(seat: Seat, at: Cell, trigger: Trigger = "pointer") {
    const { view, pending } = this.room;
    if (seat === view?.to_move) {
      // The row of weapons is still the last shooter's, so a tap that was meant to aim one would fire a shot.
      if (view.arsenal && seat !== this.inFront) return;
      if (this.room.fire(at, trigger, seat)) this.#keepInFront(seat);
      return;
    }
    // Until the grids swap, the banner still names the last shooter, and a toast would contradict it.
    if (view?.to_move && !pending && seat !== this.inFront)
      this.#page.toast({ kind: "news", phrase: turnPhrase(view) });
  }

  /** One tap agrees for both players. */
  async sendForBoth(command: Command) {
    const round = this.room.view?.round;
    for (const seat of SEATS) if (this.room.view?.round === round) await this.room.send(command, { seat });
  }

  end() {
    this.hideFleet();
    this.#scope.end();
    this.room.end();
  }

  #keepInFront(seat: Seat) {
    this.#lastShooter = seat;
    this.#cancelSwap();
    const swap = () => {
      this.#lastShooter = null;
      this.#page.redraw();
    };
    this.#cancelSwap = this.#scope.after(SWAP_MS, () => {
      const report = this.room.effects.recent.at(-1)?.report;
      if (!report?.weapon && report?.result !== "sunk") return swap();
      this.#cancelSwap = this.#scope.after(SINKING_MS, swap);
    });
  }
}
