import type { View } from "../../../game/decode.ts";
import { fleetIsElsewhere, hasSecond, waitsForOpponent } from "../../../game/seats.ts";
import { nameOf } from "../../../i18n/names.ts";
import { t } from "../../../i18n/words.ts";
import type { Shell } from "../../../ports.ts";

/**
 * Someone asks for a seat; a second browser holds this one, or its play was undone; the fleet is another browser's to see;
 * this is a chat app's browser; or practice could go on without the server. Each has a dialog of its name.
 */
export type Matter = "admit" | "second" | "undone" | "hidden" | "carry" | "takeover";

/** What a player should know about the seats. The bar names the most pressing, and some open by themselves, once. */
export class Matters {
  current: Matter | null = null;
  #raised: Set<Matter> = new Set();
  /** The phase that the offer lasts for, once that has been decided. */
  #carryIn: View["phase"] | null | undefined;
  #shell;
  #offerCarry;

  constructor(shell: Shell, offerCarry: () => boolean) {
    this.#shell = shell;
    this.#offerCarry = offerCarry;
  }

  /** Before the view is drawn. */
  follow(view: View, undoSeen: boolean) {
    if (view.you && !view.guest?.bot && this.#carryIn === undefined)
      this.#carryIn = this.#offerCarry() ? view.phase : null;
    if (this.#carryIn && this.#carryIn !== view.phase) this.#carryIn = null;
    if (!hasSecond(view)) this.#raised.delete("second");
    if (!view.undone_by) this.#raised.delete("undone");
    this.current = this.#mostPressing(view, undoSeen);
  }

  /** After it. */
  raise(
    before: View | null,
    view: View,
    { justAdmitted, secondAccepted }: { justAdmitted: boolean; secondAccepted: boolean },
  ) {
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

  #mostPressing(view: View, undoSeen: boolean): Matter | null {
    if (!view.you) return null;
    if (view.undone_by && !undoSeen) return "undone";
    if (view.claim) return "admit";
    if (hasSecond(view)) return "second";
    if (fleetIsElsewhere(view) && view.phase !== "over") return "hidden";
    return this.#carryIn ? "carry" : null;
  }

  #once(matter: Matter) {
    if (!this.#raised.has(matter)) this.#shell.raise(matter);
    this.#raised.add(matter);
  }
}
