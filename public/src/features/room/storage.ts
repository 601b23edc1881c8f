/** @import { Memory } from "../../storage/stores.ts" */
/** @import { View } from "../../game/decode.ts" */
/** @import { HeldSeat } from "../../storage/saved-seats.ts" */
/** @import { Services } from "../../ports.ts" */
/** @import { TabRecord } from "../../storage/tab-record.ts" */
import { HeldSeats } from "../../storage/saved-seats.ts";
import { readOffer, readTabRecord, writeOffer, writeTabRecord } from "../../storage/tab-record.ts";

/** @type {Memory} */
const NOWHERE = { read: () => undefined, write: () => false };

/** For a stay that must neither use nor change what the browser has stored. */
export const NO_STORAGE = { tab: NOWHERE, seats: new HeldSeats(NOWHERE) };

/** All that one stay in a room keeps in the browser: the tab's record, and its entry in the list of seats. */
export class Keeper {
  /** @type {{ lost: "seat" | "claim" | null, admitted: boolean }} */
  #news = { lost: null, admitted: false };
  /** The record as last written. No shot changes it. */
  #kept = "";
  #code;
  #seats;
  #tab;
  #token;

  /** @param {string} code @param {Pick<Services, "seats" | "tab">} storage @param {() => string} token the one in use */
  constructor(code, { seats, tab }, token) {
    this.#code = code;
    this.#seats = seats;
    this.#tab = tab;
    this.#token = token;
  }

  get record() {
    return readTabRecord(this.#tab, this.#code);
  }

  /** @param {Omit<TabRecord, "token">} record */
  keepRecord(record) {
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

  /** @param {Omit<HeldSeat, "code" | "token" | "seenAt">} seat */
  noteSeat(seat) {
    this.#seats.remember({ code: this.#code, token: this.#token(), ...seat });
  }

  /** @param {Partial<HeldSeat>} changes */
  amendSeat(changes) {
    this.#seats.amend(({ token }) => token === this.#token(), changes);
  }

  forgetSeat() {
    this.#seats.forget(({ token }) => token === this.#token());
  }

  /** @param {View} view */
  isTurnedOut(view) {
    return view.turned_out || this.#seats.isTurnedOut(this.#code, view);
  }

  forgetRemoval() {
    this.#seats.noteRemoval(this.#code, false);
  }

  putBackOnHome() {
    if (this.seat?.dismissed) this.#seats.amend(({ code }) => code === this.#code, { dismissed: undefined });
  }

  /** @param {View} view */
  follow(view) {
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
