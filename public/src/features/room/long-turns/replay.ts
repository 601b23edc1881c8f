import { landingSound, ShotEffects } from "../../../board/shot-effects.ts";
import type { Scope } from "../../../browser/scope.ts";
import { lastTurn, reportsSince } from "../../../game/moves.ts";
import { frame } from "../../../game/playback.ts";
import { betweenPeople } from "../../../game/seats.ts";
import { other, type View } from "../../../game/view.ts";
import { turnSummary } from "../../../i18n/turn-phrases.ts";
import type { Page } from "../../../ports/page.ts";

const STEP_MS = 600;
/** The pause before the first shot, and after the last. */
const PAUSE_MS = 1100;

/** Where the turn that the player has seen is stored, so that no tab shows it twice. */
type SeenTurn = { read(): string | undefined; write(turn: string): void };

/** Whether the opponent has just finished a long turn. A game with a clock has no time to replay one. */
function followsTheirTurn(view: View) {
  const { you, mode, clock, moves, to_move, phase, ending } = view;
  const isAfterShot = phase === "battle" || ending === "sunk";
  return (
    mode === "long" &&
    !clock &&
    you &&
    betweenPeople(view) &&
    isAfterShot &&
    to_move !== other(you) &&
    moves.at(-1)?.by === other(you)
  );
}

/** Plays the opponent's last turn, shot by shot, to a player who did not see it happen. */
export class TurnReplay {
  /** The battle as the replay has it, while one plays. */
  frame: View | null = null;
  effects;
  #playing = "";
  /** The last view that the player had in front of them. */
  #watched: View | null = null;
  #cancelStep = () => {};
  #scope;
  #page;
  #seen;

  constructor(scope: Scope, page: Page, seen: SeenTurn) {
    this.effects = new ShotEffects(scope, page);
    this.#scope = scope;
    this.#page = page;
    this.#seen = seen;
  }

  /** Call this with each view that is shown, and when the page comes to the front. */
  onView(view: View) {
    const [turn, watched] = [followsTheirTurn(view) ? `${view.round}/${view.moves.length}` : "", this.#watched];
    if (turn !== this.#playing) this.#stop();
    if (!this.#page.visible) return;
    this.#watched = view;
    if (!turn || this.#seen.read() === turn) return;
    this.#seen.write(turn);
    const seenMoves = watched?.round === view.round ? watched.moves.length : 0;
    // The battle's own screen shows a shot as it happens.
    if (watched && view.moves.length - seenMoves <= 1) return;
    this.#playing = turn;
    this.effects = new ShotEffects(this.#scope, this.#page);
    this.#page.announce(turnSummary(view));
    this.#show(view, Math.max(seenMoves, view.moves.length - lastTurn(view).length));
  }

  skip() {
    this.#stop();
    this.#page.redraw();
  }

  #show(view: View, count: number) {
    const before = this.frame;
    this.frame = frame(view, count);
    const [wait, [report]] = [this.effects.onView(before, this.frame), before ? reportsSince(before, this.frame) : []];
    const sound = report && landingSound(view, report);
    if (sound) this.#page.play(sound, wait);
    const isLast = count === view.moves.length;
    this.#cancelStep = this.#scope.after(before && !isLast ? STEP_MS : PAUSE_MS, () => {
      if (isLast) this.#stop();
      else this.#show(view, count + 1);
      this.#page.redraw();
    });
  }

  #stop() {
    this.#cancelStep();
    [this.frame, this.#playing] = [null, ""];
  }
}
