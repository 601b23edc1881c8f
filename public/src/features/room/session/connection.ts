import type { View } from "../../../game/view.ts";
import type { Connection, ConnectionListener } from "../../../net/connection.ts";
import type { Outage } from "../../../net/transport.ts";
import type { SavedSeats } from "../../../storage/saved-seats.ts";

interface RoomConnectionOwner extends Required<ConnectionListener> {
  /** The server has answered the token that the connection will keep. */
  onTokenSettled(changed: boolean): void;
  /** Whether the tab has chosen to watch, and wants no seat found for it. */
  isWatching(): boolean;
}

/** Connects to a room with the right token. If the tab's own has no seat, it tries one of the saved seats. */
export class RoomConnection {
  /** Changes only once the server has answered a new token. */
  token: string;
  /** Whether a private link's token is being tried. */
  onTrial = false;
  #code;
  #connection;
  #seats;
  #owner;

  constructor(code: string, token: string, connection: Connection, seats: SavedSeats, owner: RoomConnectionOwner) {
    this.token = token;
    this.#code = code;
    this.#connection = connection;
    this.#seats = seats;
    this.#owner = owner;
  }

  /** With `ifNoSeat`, the token is on trial: it is adopted only if it holds a seat. */
  connect(token: string, ifNoSeat?: () => void) {
    this.onTrial = Boolean(ifNoSeat);
    let settled = false;
    this.#connection.open(token, {
      onMessage: (message, wasDown) => {
        if (message.type === "state" && !settled) {
          if (!message.view.you && ifNoSeat) return ifNoSeat();
          const saved = !message.view.you && this.#onlySeatToReturnTo(message.view, token);
          if (saved) return this.connect(saved.token);
          settled = true;
          this.#adopt(token);
        }
        this.#owner.onMessage(message, wasDown);
      },
      onDown: (outage) => {
        const refused = !settled && (outage === "noRoom" || outage === "tooFast");
        if (!refused || !this.#trySavedSeat(token, outage, ifNoSeat)) this.#owner.onDown(outage);
      },
      pass: this.#owner.pass,
      isAway: this.#owner.isAway,
    });
  }

  /**
   * A closed code and the limit on tries refuse only a token with no seat, so a saved seat may still get in.
   * Returns whether there was one to try.
   */
  #trySavedSeat(refused: string, outage: Outage, ifNoSeat: (() => void) | undefined) {
    if (outage === "noRoom") this.#seats.forget(({ code, token }) => code === this.#code && token === refused);
    const [saved] = this.#seats.others(this.#code, refused);
    if (!saved || this.#seats.find(this.#code, refused)) return false;
    if (ifNoSeat) ifNoSeat();
    else this.connect(saved.token);
    return true;
  }

  #adopt(token: string) {
    this.onTrial = false;
    const changed = token !== this.token;
    this.token = token;
    this.#owner.onTokenSettled(changed);
  }

  /**
   * A new tab goes straight to this browser's seat, unless there is a choice to make: while the guest's seat is free, a
   * host may be trying the game in two tabs. A guest's token is still tried then, to learn whether it was ejected.
   */
  #onlySeatToReturnTo(view: View, seatless: string) {
    const [saved, another] = this.#seats.others(this.#code, seatless);
    if (!saved || another || (!view.guest && saved.seat === "host") || this.#owner.isWatching()) return undefined;
    this.#seats.forget(({ token }) => token === seatless);
    return saved;
  }
}
