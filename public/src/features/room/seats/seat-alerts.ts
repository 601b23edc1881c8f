import { fleetIsElsewhere, hasSecondDevice, waitsForOpponent } from "../../../game/seats.ts";
import type { View } from "../../../game/view.ts";
import { named } from "../../../i18n/names.ts";
import { t } from "../../../i18n/words.ts";
import type { Page, SeatAlert } from "../../../ports/page.ts";

type SeatFacts = { justAdmitted: boolean; secondAccepted: boolean };

/**
 * What a player should know about the seats. The top bar names the most urgent, and some open a dialog once.
 * - `admit`: someone asks for a seat.
 * - `second`: a second device holds this seat too.
 * - `undone`: what a second device played has been undone.
 * - `hidden`: another device placed this seat's fleet, and only that one can see it.
 * - `switchBrowser`: this is a chat app's browser, and the game could move to the real one.
 */
export class SeatAlerts {
  current: SeatAlert | null = null;
  #shown = new Set<SeatAlert>();
  /** The phase during which the `switchBrowser` alert shows. Undefined until that is decided, and null for never. */
  #switchPhase: View["phase"] | null | undefined;
  #page;
  #offerBrowserSwitch;

  constructor(page: Page, offerBrowserSwitch = () => false) {
    this.#page = page;
    this.#offerBrowserSwitch = offerBrowserSwitch;
  }

  /** Picks the alert that the top bar shows. */
  onView(view: View, undoSeen: boolean) {
    if (view.you && !view.guest?.bot && this.#switchPhase === undefined)
      this.#switchPhase = this.#offerBrowserSwitch() ? view.phase : null;
    if (this.#switchPhase && this.#switchPhase !== view.phase) this.#switchPhase = null;
    if (!hasSecondDevice(view)) this.#shown.delete("second");
    if (!view.undone_by) this.#shown.delete("undone");
    this.current = this.#mostUrgent(view, undoSeen);
  }

  /** Announces a new claim, and opens the dialog that is due. */
  afterDraw(before: View | null, view: View, { justAdmitted, secondAccepted }: SeatFacts) {
    const { claim } = view;
    if (view.you && claim && claim.ticket !== before?.claim?.ticket) {
      this.#page.announce(t("admit.asks", { ...named(view[claim.seat]), ticket: claim.ticket }));
      this.#page.play("notice");
    }
    // Anyone with the code can claim, so the question never opens under a finger that is playing.
    const idle = !before?.you || waitsForOpponent(view);
    if (this.current === "admit" && claim && claim.seat !== view.you && !view[claim.seat]?.online && idle)
      this.#showOnce("admit");
    else if (hasSecondDevice(view) && !secondAccepted) this.#showOnce("second");
    else if (this.current === "undone") this.#showOnce("undone");
    else if (justAdmitted && fleetIsElsewhere(view)) this.#showOnce("hidden");
  }

  #mostUrgent(view: View, undoSeen: boolean): SeatAlert | null {
    if (!view.you) return null;
    if (view.undone_by && !undoSeen) return "undone";
    if (view.claim) return "admit";
    if (hasSecondDevice(view)) return "second";
    if (fleetIsElsewhere(view) && view.phase !== "over") return "hidden";
    return this.#switchPhase ? "switchBrowser" : null;
  }

  #showOnce(alert: SeatAlert) {
    if (!this.#shown.has(alert)) this.#page.showDialogIfFree(alert);
    this.#shown.add(alert);
  }
}
