/** @import { View } from "../../../game/decode.ts" */
/** @import { Shell } from "../../../ports.ts" */
import { fleetIsElsewhere, hasSecond, waitsForOpponent } from "../../../game/seats.ts";
import { nameOf } from "../../../i18n/names.ts";
import { t } from "../../../i18n/words.ts";

/**
 * Someone asks for a seat; a second browser holds this one, or its play was undone; the fleet is another browser's to see;
 * this is a chat app's browser; or practice could go on without the server. Each has a dialog of its name.
 * @typedef {"admit" | "second" | "undone" | "hidden" | "carry" | "takeover"} Matter
 */

/** What a player should know about the seats. The bar names the most pressing, and some open by themselves, once. */
export class Matters {
  /** @type {Matter | null} */
  current = null;
  /** @type {Set<Matter>} */
  #raised = new Set();
  /** The phase that the offer lasts for, once that has been decided. @type {View["phase"] | null | undefined} */
  #carryIn;
  #shell;
  #offerCarry;

  /** @param {Shell} shell @param {() => boolean} offerCarry */
  constructor(shell, offerCarry) {
    this.#shell = shell;
    this.#offerCarry = offerCarry;
  }

  /** Before the view is drawn. @param {View} view @param {boolean} undoSeen */
  follow(view, undoSeen) {
    if (view.you && !view.guest?.bot && this.#carryIn === undefined)
      this.#carryIn = this.#offerCarry() ? view.phase : null;
    if (this.#carryIn && this.#carryIn !== view.phase) this.#carryIn = null;
    if (!hasSecond(view)) this.#raised.delete("second");
    if (!view.undone_by) this.#raised.delete("undone");
    this.current = this.#mostPressing(view, undoSeen);
  }

  /** After it. @param {View | null} before @param {View} view @param {{ justAdmitted: boolean, secondAccepted: boolean }} known */
  raise(before, view, { justAdmitted, secondAccepted }) {
    const { claim } = view;
    if (view.you && claim && claim.ticket !== before?.claim?.ticket) {
      this.#shell.announce(t("admit.asks", { name: nameOf(view[claim.seat]), ticket: claim.ticket }));
      this.#shell.play("notice");
    }
    // Anyone with the code can claim, so the question never opens under a finger that is playing.
    const idle = !before?.you || waitsForOpponent(view);
    if (this.current === "admit" && claim && claim.seat !== view.you && !view[claim.seat]?.online && idle)
      this.#once("admit");
    else if (hasSecond(view) && !secondAccepted) this.#once("second");
    else if (this.current === "undone") this.#once("undone");
    else if (justAdmitted && fleetIsElsewhere(view)) this.#once("hidden");
  }

  /** @param {View} view @param {boolean} undoSeen @returns {Matter | null} */
  #mostPressing(view, undoSeen) {
    if (!view.you) return null;
    if (view.undone_by && !undoSeen) return "undone";
    if (view.claim) return "admit";
    if (hasSecond(view)) return "second";
    if (fleetIsElsewhere(view) && view.phase !== "over") return "hidden";
    return this.#carryIn ? "carry" : null;
  }

  /** @param {Matter} matter */
  #once(matter) {
    if (!this.#raised.has(matter)) this.#shell.raise(matter);
    this.#raised.add(matter);
  }
}
