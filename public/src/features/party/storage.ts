import type { Services } from "../../ports/services.ts";
import type { PartyView } from "../../protocol.ts";
import type { SavedSeat } from "../../storage/saved-seats.ts";
import { readOffer, readTabRecord, useTokenInTab, writeOffer } from "../../storage/tab-record.ts";
import { challengeSeat } from "./challenge/seat.ts";
import type { Visit } from "./player-navigator.ts";
import { playerOf } from "./players.ts";

/** What one visit to a party stores. The tab's value under `gathering:{code}` is a stored format. */
export class PartyStorage {
  /** The seat as last written, so that most views need no write. */
  #lastSaved = "";
  #code;
  #seats;
  #tab;

  constructor(code: string, { seats, tab }: Pick<Services, "seats" | "tab">) {
    this.#code = code;
    this.#seats = seats;
    this.#tab = tab;
  }

  /** The tab's token if that has a saved seat, or else the browser's, since scanning the QR code opens a new tab. */
  get token() {
    const own = readTabRecord(this.#tab, this.#code).token;
    if (this.#record.apart || this.#seats.find(this.#code, own)) return own;
    return this.seats[0]?.token ?? own;
  }

  /** This browser's saved seats in the party, last used first. */
  get seats() {
    return this.#seats.allAt(this.#code);
  }

  /** A private link's token, until the server has accepted or refused it. */
  get offer() {
    return readOffer(this.#tab, this.#code);
  }

  dropOffer() {
    writeOffer(this.#tab, this.#code, null);
  }

  get visit(): Visit | null {
    const { room, edition, lingers } = this.#record.visit ?? {};
    return /^\d+$/.test(room) && Number.isInteger(edition)
      ? { room: `${room}`, edition, lingers: lingers === true }
      : null;
  }

  /** `apart` marks a tab that is a second player, and so must not take the browser's token. */
  saveInTab(changes: { visit: Visit | null; apart?: boolean }) {
    this.#tab.write(`gathering:${this.#code}`, { ...this.#record, ...changes });
  }

  /** Saves a token before it asks to enter, so that it survives a lost reply and a closed tab. */
  reserveSeat(token: string, name = "") {
    // What is known of a saved token, such as the player that it left as, must outlast a refusal.
    if (!this.#seats.find(this.#code, token)) this.#saveSeat(token, { name });
  }

  onView(token: string, view: PartyView, calledTo: string | null, isVisible: boolean) {
    const { id: player, name = "" } = playerOf(view, view.you) ?? {};
    const fields: Partial<SavedSeat> = {
      seat: view.organiser ? "host" : "guest",
      player,
      name,
      over: view.phase === "over",
      ...challengeSeat(view),
    };
    if (calledTo) fields.calledTo = calledTo;
    if (fields.resultsSeen && !isVisible) fields.resultsSeen = this.#seats.find(this.#code, token)?.resultsSeen ?? 0;
    if (!view.you && view.departed.length) {
      const was = this.#seats.find(this.#code, token);
      fields.leftAs = view.departed.find(({ id }) => id === (was?.player ?? was?.leftAs))?.id;
    }
    // A former player's token is kept too, so that scanning again finds their titles, or that they were removed.
    const saved = view.organiser || Boolean(view.you ?? fields.leftAs) || view.claims.length + view.removed.length > 0;
    const text = JSON.stringify([token, saved, fields]);
    if (text === this.#lastSaved) return;
    useTokenInTab(this.#tab, this.#code, token);
    if (saved) this.#saveSeat(token, fields);
    else this.forgetSeat(token);
    this.#lastSaved = text;
  }

  forgetSeat(token: string) {
    this.#seats.forget((seat) => seat.code === this.#code && seat.token === token);
  }

  #saveSeat(token: string, fields: Partial<SavedSeat>) {
    this.#lastSaved = "";
    this.#seats.remember({ code: this.#code, token, seat: "guest", name: "", gathering: true, ...fields });
  }

  get #record() {
    return this.#tab.read(`gathering:${this.#code}`) ?? {};
  }
}
