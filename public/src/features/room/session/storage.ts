import type { View } from "../../../game/view.ts";
import type { Services } from "../../../ports/services.ts";
import type { SavedSeat } from "../../../storage/saved-seats.ts";
import {
  readOffer,
  readTabRecord,
  type TabRecord,
  takeRematchPlan,
  writeOffer,
  writeTabRecord,
} from "../../../storage/tab-record.ts";

/** What one visit to a room stores: the tab's record, and the saved seat. */
export class RoomStorage {
  #changes: { lost: "seat" | "claim" | null; admitted: boolean } = { lost: null, admitted: false };
  /** The record as last written, so that a shot needs no write. */
  #lastSaved = "";
  #code;
  #seats;
  #tab;
  #token;

  constructor(code: string, { seats, tab }: Pick<Services, "seats" | "tab">, token: () => string) {
    this.#code = code;
    this.#seats = seats;
    this.#tab = tab;
    this.#token = token;
  }

  get record() {
    return readTabRecord(this.#tab, this.#code);
  }

  saveRecord(record: Omit<TabRecord, "token">) {
    const whole = { token: this.#token(), ...record };
    const text = JSON.stringify(whole);
    if (text !== this.#lastSaved) writeTabRecord(this.#tab, this.#code, whole);
    this.#lastSaved = text;
  }

  get offer() {
    return readOffer(this.#tab, this.#code);
  }

  dropOffer() {
    writeOffer(this.#tab, this.#code, null);
  }

  takeRematchPlan() {
    return takeRematchPlan(this.#tab, this.#code);
  }

  get seat() {
    return this.#seats.find(this.#code, this.#token());
  }

  get otherSeats() {
    return this.#seats.others(this.#code, this.#token());
  }

  saveSeat(seat: Omit<SavedSeat, "code" | "token" | "seenAt">) {
    this.#seats.remember({ code: this.#code, token: this.#token(), ...seat });
  }

  updateSeat(changes: Partial<SavedSeat>) {
    this.#seats.update(({ token }) => token === this.#token(), changes);
  }

  forgetSeat() {
    this.#seats.forget(({ token }) => token === this.#token());
  }

  isEjected(view: View) {
    return view.turned_out || this.#seats.isEjected(this.#code, view);
  }

  forgetRemoval() {
    this.#seats.setRemoved(this.#code, false);
  }

  putBackOnHome() {
    if (this.seat?.dismissed) this.#seats.update(({ code }) => code === this.#code, { dismissed: undefined });
  }

  onView(view: View) {
    if (view.key === "second") this.#changes.admitted ||= Boolean(this.seat?.claiming);
    this.#changes.lost = this.#seats.track(this.#code, this.#token(), view) ?? this.#changes.lost;
  }

  /** What this browser has lost or gained since the last call, perhaps while the player was away. */
  takeChanges() {
    const changes = this.#changes;
    this.#changes = { lost: null, admitted: false };
    return changes;
  }
}
