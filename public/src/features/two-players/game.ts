import { Scope } from "../../browser/scope.ts";
import type { View } from "../../game/decode.ts";
import { EMPTY_DRAFT } from "../../game/draft.ts";
import { attackBy, SEATS } from "../../game/view.ts";
import { turnPhrase } from "../../i18n/phrases.ts";
import { t } from "../../i18n/words.ts";
import type { LocalCommand } from "../../net/local-transport.ts";
import type { Services, Shell } from "../../ports.ts";
import type { Cell, Seat } from "../../protocol.ts";
import { memoryOf } from "../../storage/local-games.ts";
import { tapFires } from "../room/battle/firing.ts";
import { LocalSession } from "../room/local-session.ts";
import { FleetEditor } from "../room/placing/fleet-editor.ts";

/** A phone has room for one large grid, which stays until its shot has been seen to land. */
const [SWAP_MS, SINKING_MS] = [1100, 800];
const DRAFT = "draft";

/** Whose fleet is to be placed now. */
export const placerOf = (view: View | null) =>
  (view?.phase === "placing" && SEATS.find((seat) => !view[seat]?.ready)) || null;

/**
 * Two players at one device. The screen is a watcher's, so no locked fleet is in any view that it could draw. A fleet that
 * is being placed shows only while the curtain is up, and nothing that is stored says that it is.
 */
export class PairSession extends LocalSession {
  #behindCurtain: { seat: Seat; round: number; editor: FleetEditor } | null = null;
  #aim: { turn: number; at: Cell } | null = null;
  #lastShooter: Seat | null = null;
  #cancelSwap = () => {};
  #scope = new Scope();
  #kept;
  #shell;

  constructor(id: string, shell: Shell, services: Services) {
    super({ id, seat: null }, shell, services);
    this.#kept = memoryOf(services.games, id);
    this.#shell = shell;
  }

  get editing() {
    const open = this.#behindCurtain;
    return open && open.seat === placerOf(this.view) && open.round === this.view?.round ? open.editor : null;
  }

  /** Whose shots the large grid shows. */
  get inFront() {
    return this.#lastShooter ?? this.view?.to_move ?? this.view?.order.at(-1)?.by ?? "host";
  }

  get aimed() {
    return this.#aim && this.#aim.turn === this.view?.turn ? this.#aim.at : null;
  }

  raiseCurtain(seat: Seat, { round }: View) {
    const editor = new FleetEditor({ draft: EMPTY_DRAFT, round }, this.#shell, {
      isFrozen: () => Boolean(this.pending),
      onEdit: () => {
        this.#kept.write(DRAFT, { ...editor.saved, seat });
        this.#shell.redraw();
      },
    });
    const saved = this.#kept.read(DRAFT);
    if (saved?.seat === seat && saved.round === round) editor.restore(saved);
    this.#behindCurtain = { seat, round, editor };
    this.#shell.redraw();
  }

  /** Whoever next wakes the screen may be the other player. */
  putAway() {
    if (this.#behindCurtain) this.#shell.forgetAnnouncements();
    this.#behindCurtain = null;
  }

  end() {
    this.#scope.end();
    super.end();
  }

  async lock() {
    if (!this.#behindCurtain) return;
    const { seat, round, editor } = this.#behindCurtain;
    if (!(await this.sendAs(seat, { type: "lock", round, fleet: editor.draft.ships }))) return;
    this.#kept.write(DRAFT, undefined);
    this.putAway();
    if (!this.view?.to_move) return;
    this.#shell.toast({ kind: "news", phrase: ["pair.table"] });
    this.#shell.announce(t(...turnPhrase(this.view)));
  }

  /** @param by the player whose grid was tapped */
  fireAs(by: Seat, at: Cell) {
    const { view } = this;
    if (!view?.to_move || this.pending) return;
    // Until the grids change places the banner still names the last shooter, and a toast would contradict it.
    if (by !== view.to_move)
      return by === this.inFront || this.#shell.toast({ kind: "news", phrase: turnPhrase(view) });
    const aim = () => {
      this.#aim = { turn: view.turn, at };
      this.#shell.redraw();
    };
    if (!tapFires(this.#shell, attackBy(view, by), at, this.aimed, aim)) return;
    this.#aim = null;
    this.#lastShooter = by;
    this.#cancelSwap();
    const swap = () => {
      this.#lastShooter = null;
      this.#shell.redraw();
    };
    this.#cancelSwap = this.#scope.after(SWAP_MS, () => {
      if (this.moments.strikes.at(-1)?.report?.result !== "sunk") return swap();
      this.#cancelSwap = this.#scope.after(SINKING_MS, swap);
    });
    this.moments.launch(by, at);
    this.sendAs(by, { type: "fire", round: view.round, turn: view.turn, at });
  }

  sendAs(as: Seat, command: LocalCommand) {
    return this.send(Object.assign({ as }, command));
  }

  /** One tap agrees for both. */
  async sendAsBoth(command: LocalCommand) {
    const round = this.view?.round;
    for (const seat of SEATS) if (this.view?.round === round) await this.sendAs(seat, command);
  }
}
