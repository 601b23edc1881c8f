import { attackBy, type View } from "../../../game/view.ts";
import type { Problem } from "../../../i18n/problems.ts";
import { t } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import type { Cell, Command, Reason, Seat } from "../../../protocol.ts";

interface FiringOwner {
  pending(): Command[];
  send(shot: Extract<Command, { type: "fire" }>, seat: Seat, onProblem: (problem: Problem) => void): void;
}

/** An aim lasts for its turn, through the landing of earlier shots of the same salvo. */
function keepsAim(before: View | null, view: View, at: Cell) {
  const seat = view.to_move;
  if (!seat || before?.to_move !== seat || before.round !== view.round || before.you !== view.you) return false;
  const [was, is] = [attackBy(before, seat).shots, attackBy(view, seat).shots];
  return view.turn - before.turn === is.length - was.length && !is.includes(at);
}

/** Decides what a tap on a target cell does: it aims, fires, or is refused. */
export class Firing {
  /** With the setting to aim first, the cell that a second tap fires at. */
  aimed: Cell | null = null;
  #page;
  #owner;

  constructor(page: Page, owner: FiringOwner) {
    this.#page = page;
    this.#owner = owner;
  }

  /** Only a salvo has more than one. */
  get pendingShots() {
    return this.#owner.pending().filter((command) => command.type === "fire");
  }

  onView(before: View | null, view: View) {
    if (this.aimed && !keepsAim(before, view, this.aimed)) this.aimed = null;
  }

  /** Returns whether it fired. In a salvo, a shot is sent without waiting for the reply to the one before it. */
  tap(view: View, seat: Seat, at: Cell) {
    const ahead = this.pendingShots;
    const turn = Math.max(view.turn, (ahead.at(-1)?.turn ?? 0) + 1);
    const joinsSalvo = ahead.length > 0 && view.to_move === seat && turn < view.turn + (view.shots_left ?? 0);
    const mustWait = this.#owner.pending().length > 0 && !joinsSalvo;
    if (!view.to_move || mustWait || ahead.some((shot) => shot.at === at)) return false;
    if (view.to_move !== seat) return this.#refuse("not_your_turn");
    if (attackBy(view, seat).shots.includes(at)) return this.#refuse("already_fired");
    if (this.#page.settings.aim && this.aimed !== at) return this.#aim(at);
    this.#owner.send({ type: "fire", round: view.round, turn, at }, seat, (problem) => {
      // An earlier shot of the salvo won the game, or was refused and has been reported.
      const isEcho = joinsSalvo && problem.kind === "refused" && ["wrong_phase", "stale"].includes(problem.reason);
      if (!isEcho) this.#page.toast(problem);
    });
    return true;
  }

  #refuse(reason: Reason) {
    this.#page.toast({ kind: "refused", reason });
    return false;
  }

  #aim(at: Cell) {
    this.aimed = at;
    this.#page.announce(t("say.aimed", { cell: at }));
    this.#page.redraw();
    return false;
  }
}
