/** @import { Cell } from "../wire.js" */
/** @import { Attempt, Draft } from "../game/draft.js" */
/** @import { View } from "../game/known.js" */
/** @import { Shell } from "./surroundings.js" */
import { secureRandom } from "../browser/random.js";
import { after, EMPTY_DRAFT, rotated, tryMove, tryNext, tryTurn, undone } from "../game/draft.js";
import { randomFleet, SHIP_TYPES } from "../game/fleet.js";
import { cellsOf } from "../game/grid.js";
import { t } from "../text/words.js";

/** @typedef {{ isFrozen: () => boolean, onEdit: () => void }} Owner */

/** A fleet before it is locked. */
export class FleetEditor {
  /** Where a ship would go. @type {Attempt | null} */
  preview = null;
  /** @type {Attempt | null} */
  refused = null;
  /** The cell last tapped, dropped on or reached by key, for Rotate to find. @type {Cell} */
  #touched = "";
  #shell;
  #owner;

  /** @param {{ draft: Draft, round: number }} saved @param {Shell} shell @param {Owner} owner */
  constructor({ draft, round }, shell, owner) {
    this.draft = draft;
    /** The one that the draft is for. */
    this.round = round;
    this.#shell = shell;
    this.#owner = owner;
  }

  /** Drops what the room has overtaken. The host's ships stay through the freeing of a seat. @param {View} view */
  catchUp(view) {
    const newRound = view.round !== this.round;
    if (view.fleet || !view.you || (newRound && view.began === "rematch")) this.clear();
    if (newRound) this.preview = this.refused = null;
    this.round = view.round;
  }

  clear() {
    this.draft = EMPTY_DRAFT;
    this.#touched = "";
  }

  /** Places the next ship or, once all five are down, turns the one tapped. @param {Cell} cell */
  tap(cell) {
    this.#settle(tryNext(this.draft, cell) ?? tryTurn(this.draft, cell), cell);
  }

  /** @param {Cell} from @param {Cell} to */
  drop(from, to) {
    const attempt = tryMove(this.draft, from, to);
    this.#settle(attempt, attempt?.fault ? from : to);
  }

  /** @param {Cell} cell */
  touch(cell) {
    this.#touched = cell;
  }

  /** Shows where a ship would go. @param {Cell | null} cell @param {Cell} [heldAt] */
  hover(cell, heldAt) {
    const attempt = cell ? (heldAt ? tryMove(this.draft, heldAt, cell) : tryNext(this.draft, cell)) : null;
    if (attempt?.ship === this.preview?.ship) return;
    this.preview = attempt;
    this.#shell.redraw();
  }

  /** Turns the next ship. With all five down, it turns the one last touched, or else the last. */
  rotate() {
    const { draft, preview } = this;
    const last = draft.ships[SHIP_TYPES.length - 1];
    if (last) return this.#settle(tryTurn(draft, this.#touched) ?? tryTurn(draft, cellsOf(last)[0] ?? ""));
    this.#edit(rotated(draft), t(draft.across ? "placing.down" : "placing.across"));
    this.hover((preview && cellsOf(preview.ship)[0]) ?? null);
  }

  undo() {
    const type = SHIP_TYPES[this.draft.ships.length - 1];
    if (type) this.#edit(undone(this.draft), t("say.undone", { ship: t(`ship.${type.kind}`) }));
  }

  shuffle() {
    const ships = randomFleet(secureRandom);
    this.#edit({ ...this.draft, ships }, t("say.shuffled", { cells: ships.join(", ") }));
  }

  /** @param {Attempt | null} attempt @param {Cell} [touched] */
  #settle(attempt, touched = this.#touched) {
    const type = attempt && SHIP_TYPES[attempt.index];
    if (!attempt || !type) return;
    this.#touched = touched;
    const placed = t("say.placed", { ship: t(`ship.${type.kind}`), cells: attempt.ship });
    this.#edit(
      after(this.draft, attempt),
      attempt.fault ? t(`fault.${attempt.fault}`) : placed,
      attempt.fault && attempt,
    );
  }

  /** @param {Draft} draft @param {string} announcement @param {Attempt | null} [refused] */
  #edit(draft, announcement, refused = null) {
    // What is on the board must stay what was sent.
    if (this.#owner.isFrozen()) return;
    this.draft = draft;
    this.refused = refused;
    this.preview = null;
    this.#owner.onEdit();
    this.#shell.play(refused ? "refuse" : "place");
    this.#shell.announce(announcement);
  }
}
