import { secureRandom } from "../../../browser/random.ts";
import {
  type Attempt,
  applyAttempt,
  type Draft,
  EMPTY_DRAFT,
  isLegal,
  rotated,
  tryMove,
  tryNext,
  tryRotate,
} from "../../../game/draft.ts";
import { randomFleet, shipTypes } from "../../../game/fleet.ts";
import { cellsOf } from "../../../game/grid.ts";
import { ownSide } from "../../../game/seats.ts";
import type { View } from "../../../game/view.ts";
import { t } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import { type Cell, SEAS, type Ship } from "../../../protocol.ts";
import type { Unchecked } from "../../../storage/stores.ts";
import { readDraft } from "../../../storage/tab-record.ts";

type EditorOwner = { isFrozen: () => boolean; onEdit: () => void };

const MAX_UNDO_STEPS = 30;

/** Edits a fleet until it is locked. */
export class FleetEditor {
  sea = SEAS.classic;
  round: number;
  /** Where the hovered or dragged ship would go. */
  preview: Attempt | null = null;
  refused: Attempt | null = null;
  /** The cell last tapped, dropped on or focused. Rotate turns the ship that is on it. */
  #touched: Cell = "";
  /** The ships before each change, latest last. */
  #undoStack: Ship[][] = [];
  /** Counts edits across tabs and refreshes, to tell which of two drafts is newer. */
  #edits = 0;
  #draft;
  #page;
  #owner;

  constructor({ draft, round }: { draft: Draft; round: number }, page: Page, owner: EditorOwner) {
    this.#draft = draft;
    this.round = round;
    this.#page = page;
    this.#owner = owner;
  }

  /** A stored draft is read before a view has named the sea, so it is checked against the sea only here. */
  get draft() {
    return isLegal(this.sea, this.#draft) ? this.#draft : EMPTY_DRAFT;
  }

  /** What `restore` reads. This is a stored format. */
  get saved() {
    return { draft: this.draft, round: this.round, past: this.#undoStack, edits: this.#edits };
  }

  /** `saved` comes from the browser's storage, so it may hold anything. */
  restore(saved: Unchecked) {
    if (typeof saved?.round !== "number") return;
    this.#draft = readDraft(saved.draft);
    this.round = saved.round;
    this.#edits = Number.isInteger(saved.edits) ? saved.edits : 0;
    this.#undoStack = Array.isArray(saved.past) ? saved.past.map((ships: unknown) => readDraft({ ships }).ships) : [];
  }

  /** Restores another tab's draft if it is newer, and returns whether it did. */
  adoptIfNewer(saved: Unchecked) {
    const newer = saved?.round === this.round && saved.edits > this.#edits;
    if (newer) this.restore(saved);
    return newer;
  }

  /** Drops the draft once it is out of date. The host keeps it when the guest's seat is freed. */
  onView(view: View) {
    const newRound = view.round !== this.round;
    if (ownSide(view)?.ready || !view.you || (newRound && ["rematch", "undo"].includes(view.began))) this.clear();
    if (newRound) this.preview = this.refused = null;
    this.round = view.round;
    this.sea = view.sea;
  }

  clear() {
    this.#draft = EMPTY_DRAFT;
    this.#undoStack = [];
    this.#touched = "";
  }

  /** Places the next ship or, once all are down, turns the one tapped. */
  tap(cell: Cell) {
    this.#apply(tryNext(this.sea, this.draft, cell) ?? tryRotate(this.sea, this.draft, cell), cell);
  }

  drop(from: Cell, to: Cell) {
    const attempt = tryMove(this.sea, this.draft, from, to);
    this.#apply(attempt, attempt?.fault ? from : to);
  }

  touch(cell: Cell) {
    this.#touched = cell;
  }

  hover(cell: Cell | null, heldAt?: Cell) {
    const { sea, draft } = this;
    const attempt = cell ? (heldAt ? tryMove(sea, draft, heldAt, cell) : tryNext(sea, draft, cell)) : null;
    if (attempt?.ship === this.preview?.ship) return;
    this.preview = attempt;
    this.#page.redraw();
  }

  /** Turns the next ship. With all of them down, it turns the one last touched, or else the last. */
  rotate() {
    const { sea, draft, preview } = this;
    const last = draft.ships[sea.ships.length - 1];
    if (last) return this.#apply(tryRotate(sea, draft, this.#touched) ?? tryRotate(sea, draft, cellsOf(last)[0] ?? ""));
    this.#edit(rotated(draft), t(draft.across ? "placing.down" : "placing.across"));
    this.hover((preview && cellsOf(preview.ship)[0]) ?? null);
  }

  /** Undoes the last change or, if none is remembered, removes the last ship. */
  undo() {
    const { ships } = this.draft;
    const type = shipTypes(this.sea)[ships.length - 1];
    if (!type) return;
    const earlier = this.#undoStack.at(-1) ?? ships.slice(0, -1);
    const onlyThatShip = earlier.join() === ships.slice(0, -1).join();
    const said = onlyThatShip ? t("say.undone", { ship: t(`ship.${type.kind}`) }) : t("say.reverted");
    this.#edit({ ...this.draft, ships: earlier }, said, null, this.#undoStack.slice(0, -1));
  }

  shuffle() {
    const ships = randomFleet(this.sea, secureRandom);
    this.#edit({ ...this.draft, ships }, t("say.shuffled", { cells: ships.join(t("comma")) }));
  }

  #apply(attempt: Attempt | null, touched: Cell = this.#touched) {
    const type = attempt && shipTypes(this.sea)[attempt.index];
    if (!attempt || !type) return;
    this.#touched = touched;
    const placed = t("say.placed", { ship: t(`ship.${type.kind}`), cells: attempt.ship });
    this.#edit(
      applyAttempt(this.draft, attempt),
      attempt.fault ? t(`fault.${attempt.fault}`) : placed,
      attempt.fault && attempt,
    );
  }

  #edit(draft: Draft, announcement: string, refused: Attempt | null = null, past?: Ship[][]) {
    // What is on the board must stay what was sent.
    if (this.#owner.isFrozen()) return;
    const { ships } = this.draft;
    this.#undoStack =
      past ??
      (ships.join() === draft.ships.join() ? this.#undoStack : [...this.#undoStack, ships].slice(-MAX_UNDO_STEPS));
    this.#edits++;
    this.#draft = draft;
    this.refused = refused;
    this.preview = null;
    this.#owner.onEdit();
    this.#page.play(refused ? "refuse" : "place");
    this.#page.announce(announcement);
  }
}
