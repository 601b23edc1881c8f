import type { PickedBy } from "../../board/board.ts";
import { Scope } from "../../browser/scope.ts";
import type { View } from "../../game/view.ts";
import { t } from "../../i18n/words.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import type { Cell } from "../../protocol.ts";
import type { LocalGame, PuzzleNotes } from "../../storage/local-games.ts";
import type { RoomSession } from "../room/index.ts";
import { hintAdvice, TIP_COUNT, tipAdvice } from "./advice.ts";
import { labelOf, lineName, linesOf } from "./lines.ts";
import { starsFor } from "./stars.ts";
import { Stroke } from "./stroke.ts";

const NO_NOTES: PuzzleNotes = { pencilled: [], hints: 0, seconds: 0 };
/** The most misses and hints, together, for two stars and for three. */
const STAR_LIMITS = [2, 0];
const TIPS_SEEN = "puzzleTipsSeen";

/** What a puzzle adds to a hunt: the pencil, the hints, the time and a first visit's tips. */
export class Puzzle {
  readonly room;
  readonly stroke = new Stroke(
    (cell) => this.#startStroke(cell),
    (cells) => this.#pencil(cells),
  );
  pencilChosen = false;
  /** The tip on screen, counted from 0. */
  tip: number | null;
  /** A copy, so that a draw reads no storage. */
  #game: LocalGame | undefined;
  #unsavedSeconds = 0;
  #erasing = false;
  #asking = false;
  #completeLines: string[] | undefined;
  #scope = new Scope();
  #page;
  #services;

  constructor(room: RoomSession, page: Page, services: Services) {
    this.room = room;
    this.#page = page;
    this.#services = services;
    this.tip = services.browser.read(TIPS_SEEN) ? null : 0;
    this.#scope.every(1000, () => this.#tick());
  }

  /** Undefined until the engine has made the game, and in a game that is no puzzle. */
  get clues() {
    if (!this.#game?.row) this.reread();
    return this.#game?.clues;
  }

  get notes() {
    return this.#game?.notes ?? NO_NOTES;
  }

  /** It runs only while the puzzle is on screen. */
  get seconds() {
    return this.notes.seconds + this.#unsavedSeconds;
  }

  misses({ host }: View) {
    return host.shots.slice(this.clues?.given).filter((at) => !host.hits.includes(at)).length;
  }

  stars(view: View) {
    return starsFor(this.misses(view) + this.notes.hints, STAR_LIMITS);
  }

  lines(view: View) {
    return this.room.view && this.clues ? linesOf(view, this.clues) : [];
  }

  /** A hint of ships stands until they are all hit, and one of water until the next shot. */
  hint({ host, turn }: View) {
    const { hint } = this.notes;
    const cells = hint?.cells.filter((cell) => !host.shots.includes(cell)) ?? [];
    return hint && cells.length && (hint.is_ship || hint.turn === turn) ? { ...hint, cells } : null;
  }

  advice(view: View) {
    if (!this.room.view) return null;
    if (this.tip !== null) return tipAdvice(view.sea, this.lines(view), this.tip);
    const hint = this.hint(view);
    return hint && hintAdvice(view.sea, hint);
  }

  /** Null ends the tips. */
  showTip(tip: number | null) {
    this.tip = tip === TIP_COUNT ? null : tip;
    if (this.tip === null) this.#services.browser.write(TIPS_SEEN, true);
    this.#page.redraw();
  }

  choosePencil(chosen: boolean) {
    this.pencilChosen = chosen;
    this.#page.redraw();
  }

  pick(cell: Cell, by: PickedBy) {
    if (this.pencilChosen) {
      if (by === "pointer" && this.stroke.wasDrag) return;
      this.#startStroke(cell);
      if (this.#pencil([cell])) this.#page.announce(t(this.#erasing ? "puzzle.erased" : "puzzle.pencilled", { cell }));
    } else if (this.room.fire(cell, by) && this.tip !== null) this.showTip(null);
  }

  /** A hint of water is pencilled in. One of ships is left for the player to fire at, and costs nothing to repeat. */
  async askForHint(view: View) {
    if (this.#asking || !view.to_move) return;
    if (!this.hint(view)?.is_ship) await this.#takeHint(view);
    const hint = this.hint(view);
    if (hint)
      this.#page.announce(t(hint.is_ship ? "hint.fireAt" : "hint.water", { cells: hint.cells.join(t("comma")) }));
  }

  /** Announces each line as it becomes complete. */
  onDraw() {
    if (!this.room.view?.to_move) return;
    const complete = this.lines(this.room.view).filter(({ complete }) => complete);
    const [before, now] = [this.#completeLines, complete.map(({ line }) => labelOf(line))];
    this.#completeLines = now;
    for (const { line } of complete)
      if (before?.includes(labelOf(line)) === false)
        this.#page.announce(t("puzzle.complete", { line: lineName(line) }));
  }

  reread() {
    this.#game = this.#services.games.find(this.room.code);
  }

  saveTime() {
    if (this.#unsavedSeconds) this.#save({});
  }

  end() {
    this.saveTime();
    this.#scope.end();
  }

  #save(changes: Partial<PuzzleNotes>) {
    this.reread();
    if (!this.#game?.clues) return;
    const notes = { ...this.notes, ...changes, seconds: this.seconds };
    this.#services.games.update(this.room.code, { notes });
    [this.#game, this.#unsavedSeconds] = [{ ...this.#game, notes }, 0];
  }

  async #takeHint({ turn }: View) {
    this.reread();
    this.#asking = true;
    const request = { hint: { row: this.#game?.row ?? "", pencilled: this.notes.pencilled } };
    const reply = await this.#scope.guard(this.#services.engine.perform(request));
    this.#asking = false;
    if (!reply) return this.#page.toast({ kind: "noEngine" });
    if (!reply.step) return;
    const { cells, is_ship } = reply.step;
    this.#save({ hints: this.notes.hints + 1, hint: { ...reply.step, turn }, pencilled: this.#with(cells, !is_ship) });
    this.choosePencil(this.pencilChosen && !is_ship);
  }

  #tick() {
    const { view } = this.room;
    if (!this.#page.visible || !view?.to_move || !this.clues || this.tip !== null) return;
    this.#unsavedSeconds++;
    this.#page.redraw();
  }

  /** A stroke that starts on a pencil mark erases. */
  #startStroke(cell: Cell) {
    this.#erasing = this.notes.pencilled.includes(cell);
  }

  #with(cells: Cell[], pencilled: boolean) {
    return [...this.notes.pencilled.filter((cell) => !cells.includes(cell)), ...(pencilled ? new Set(cells) : [])];
  }

  /** Returns whether it changed any cell. */
  #pencil(crossed: Cell[]) {
    const { view } = this.room;
    const isOpen = (cell: Cell) => view?.to_move && !view.host.shots.includes(cell);
    const cells = crossed.filter((cell) => isOpen(cell) && this.notes.pencilled.includes(cell) === this.#erasing);
    if (!cells.length) return false;
    this.#save({ pencilled: this.#with(cells, !this.#erasing) });
    this.#page.redraw();
    return true;
  }
}
