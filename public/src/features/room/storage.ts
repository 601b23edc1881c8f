import type { View } from "../../game/decode.ts";
import type { Services } from "../../ports.ts";
import type { HeldSeat } from "../../storage/saved-seats.ts";
import { HeldSeats } from "../../storage/saved-seats.ts";
import type { Memory } from "../../storage/stores.ts";
import type { TabRecord } from "../../storage/tab-record.ts";
import { readOffer, readTabRecord, writeOffer, writeTabRecord } from "../../storage/tab-record.ts";

const NOWHERE: Memory = { read: () => undefined, write: () => false };

/** For a stay that must neither use nor change what the browser has stored. */
export const NO_STORAGE = { tab: NOWHERE, seats: new HeldSeats(NOWHERE) };

/** All that one stay in a room keeps in the browser: the tab's record, and its entry in the list of seats. */
export class Keeper {
  #news: { lost: "seat" | "claim" | null; admitted: boolean } = { lost: null, admitted: false };
  /** The record as last written. No shot changes it. */
  #kept = "";
  #code;
  #seats;
  #tab;
  #token;

  /** @param token the one in use */
  constructor(code: string, { seats, tab }: Pick<Services, "seats" | "tab">, token: () => string) {
    this.#code = code;
    this.#seats = seats;
    this.#tab = tab;
    this.#token = token;
  }

  get record() {
    return readTabRecord(this.#tab, this.#code);
  }

  keepRecord(record: Omit<TabRecord, "token">) {
    const whole = { token: this.#token(), ...record };
    const text = JSON.stringify(whole);
    if (text !== this.#kept) writeTabRecord(this.#tab, this.#code, whole);
    this.#kept = text;
  }

  get offer() {
    return readOffer(this.#tab, this.#code);
  }

  dropOffer() {
    writeOffer(this.#tab, this.#code, null);
  }

  get seat() {
    return this.#seats.find(this.#code, this.#token());
  }

  /** This browser's seats in the room under other tokens. */
  get otherSeats() {
    return this.#seats.others(this.#code, this.#token());
  }

  noteSeat(seat: Omit<HeldSeat, "code" | "token" | "seenAt">) {
    this.#seats.remember({ code: this.#code, token: this.#token(), ...seat });
  }

  amendSeat(changes: Partial<HeldSeat>) {
    this.#seats.amend(({ token }) => token === this.#token(), changes);
  }

  forgetSeat() {
    this.#seats.forget(({ token }) => token === this.#token());
  }

  isTurnedOut(view: View) {
    return view.turned_out || this.#seats.isTurnedOut(this.#code, view);
  }

  forgetRemoval() {
    this.#seats.noteRemoval(this.#code, false);
  }

  putBackOnHome() {
    if (this.seat?.dismissed) this.#seats.amend(({ code }) => code === this.#code, { dismissed: undefined });
  }

  follow(view: View) {
    if (view.key === "second") this.#news.admitted ||= Boolean(this.seat?.claiming);
    this.#news.lost = this.#seats.track(this.#code, this.#token(), view) ?? this.#news.lost;
  }

  /** What the views have changed since this was last asked, which may have happened while the player was away. */
  takeNews() {
    const news = this.#news;
    this.#news = { lost: null, admitted: false };
    return news;
  }
}
