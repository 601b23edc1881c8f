import type { PickedBy } from "../../../board/board.ts";
import { cellAt } from "../../../game/grid.ts";
import { attackBy, type View } from "../../../game/view.ts";
import { reachOf } from "../../../game/weapons.ts";
import type { Problem } from "../../../i18n/problems.ts";
import { t } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import type { Cell, Command, Reason, Seat, Weapon } from "../../../protocol.ts";

interface FiringOwner {
  pending(): Command[];
  send(shot: Extract<Command, { type: "fire" }>, seat: Seat, onProblem: (problem: Problem) => void): void;
}

/** What was pressed: a cell, or the button that fires at the aimed one. */
export type Trigger = PickedBy | "button";

/** A weapon that is chosen but not yet fired. It is always aimed somewhere, so that its cells can be previewed. */
export interface Choice {
  seat: Seat;
  weapon: Weapon;
  at: Cell;
  /** Enter was pressed on this cell in this turn, so a second press fires. */
  byKey?: boolean;
}

/** An aim lasts for its turn, through the landing of earlier shots of the same salvo. */
function keepsAim(before: View | null, view: View, at: Cell) {
  const seat = view.to_move;
  if (!seat || before?.to_move !== seat || before.round !== view.round || before.you !== view.you) return false;
  const sameTurn = view.moves.slice(before.moves.length).every(({ by }) => by === seat);
  return sameTurn && !attackBy(view, seat).shots.includes(at);
}

/** A player may choose while the opponent fires, unless the two share this screen. */
function keepsChoice(before: View | null, view: View, { seat, weapon }: Choice) {
  const inSameBattle = view.to_move && before?.round === view.round && before.you === view.you;
  return inSameBattle && (view.you ?? view.to_move) === seat && view[seat]?.weapons.includes(weapon);
}

export const cellsInReach = (view: View, { seat, weapon, at }: Choice) =>
  reachOf(view.sea, attackBy(view, seat).shots, weapon, at);

/** Decides what a tap on a target cell does: it aims, fires, or is refused. */
export class Firing {
  /** With the setting to aim first, the cell that a second tap fires at. */
  aimed: Cell | null = null;
  choice: Choice | null = null;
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

  get isFiringWeapon() {
    return this.pendingShots.some(({ weapon }) => weapon);
  }

  /** What Back and Escape do, while a weapon is chosen. */
  get onClose() {
    return this.choice ? () => this.#putBack() : undefined;
  }

  onView(before: View | null, view: View) {
    if (this.aimed && !keepsAim(before, view, this.aimed)) this.aimed = null;
    if (this.choice && !keepsChoice(before, view, this.choice)) this.choice = null;
    if (this.choice && before?.turn !== view.turn) this.choice = { ...this.choice, byKey: false };
  }

  /** Chooses a weapon, or puts it back if it is the chosen one. */
  toggle({ sea }: View, seat: Seat, weapon: Weapon) {
    if (this.choice?.weapon === weapon) return this.#putBack();
    const middle = Math.floor((sea.size - 1) / 2);
    this.choice = { seat, weapon, at: this.choice?.at ?? this.aimed ?? cellAt(middle, middle) };
    this.aimed = null;
    this.#say(t("say.weaponChosen", { weapon: t(`weapon.${weapon}`), how: t(`weapon.${weapon}.how`) }));
  }

  #putBack() {
    this.choice = null;
    this.#say(t("say.weaponPutBack"));
  }

  /** The preview follows the keyboard's focus. */
  onFocus(at: Cell) {
    if (!this.choice || this.choice.at === at) return;
    this.choice = { ...this.choice, at, byKey: false };
    this.#page.redraw();
  }

  /** Returns whether it fired. */
  press(view: View, seat: Seat, at: Cell, trigger: Trigger) {
    return this.choice ? this.#pressWithWeapon(view, this.choice, at, trigger) : this.#pressWithShot(view, seat, at);
  }

  /** A tap on a cell only ever aims a weapon, so that a slip of the finger cannot waste it. */
  #pressWithWeapon(view: View, choice: Choice, at: Cell, trigger: Trigger) {
    const { seat, weapon } = choice;
    if (this.isFiringWeapon) return false;
    if (trigger !== "button" && !(trigger === "key" && choice.byKey && choice.at === at)) {
      this.choice = { seat, weapon, at, byKey: trigger === "key" };
      const values = { weapon: t(`weapon.${weapon}`), cell: at, button: t(`weapon.${weapon}.fire`) };
      return this.#say(t(trigger === "key" ? "say.weaponAimedByKey" : "say.weaponAimed", values));
    }
    if (this.#owner.pending().length) return false;
    if (view.to_move !== seat) return this.#refuse("not_your_turn");
    if (!cellsInReach(view, choice).length) return this.#refuse("already_fired");
    const { round, turn } = view;
    this.#owner.send({ type: "fire", round, turn, at, weapon }, seat, (problem) => this.#page.toast(problem));
    return true;
  }

  /** In a salvo, a shot is sent without waiting for the reply to the shot before it. */
  #pressWithShot(view: View, seat: Seat, at: Cell) {
    const ahead = this.pendingShots.filter(({ weapon }) => !weapon);
    const turn = Math.max(view.turn, (ahead.at(-1)?.turn ?? 0) + 1);
    const joinsSalvo = ahead.length > 0 && view.to_move === seat && turn < view.turn + (view.shots_left ?? 0);
    const mustWait = this.#owner.pending().length > 0 && !joinsSalvo;
    if (!view.to_move || mustWait || ahead.some((shot) => shot.at === at)) return false;
    if (view.to_move !== seat) return this.#refuse("not_your_turn");
    if (view.sea.islands.includes(at)) return this.#refuse("bad_cell");
    if (attackBy(view, seat).shots.includes(at)) return this.#refuse("already_fired");
    if (this.#page.settings.aim && this.aimed !== at) {
      this.aimed = at;
      return this.#say(t("say.aimed", { cell: at }));
    }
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

  #say(announcement: string) {
    this.#page.announce(announcement);
    this.#page.redraw();
    return false;
  }
}
