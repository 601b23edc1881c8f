import type { Message, View } from "../../game/decode.ts";
import { readMessage } from "../../game/decode.ts";
import { openSocket } from "../../net/socket-transport.ts";
import type { Outage, Transport } from "../../net/transport.ts";
import type { Services } from "../../ports.ts";
import type { Command } from "../../protocol.ts";

export interface Owner {
  onMessage: (message: Message) => void;
  onDown: (outage: Outage) => void;
  /** The server sent something that this page does not know. */
  onUnknown: () => void;
  /** The server has answered to the token that the line will keep. */
  onSettled: (changed: boolean) => void;
  pass: () => string | null;
  isAway: (hiddenMs: number) => boolean;
  /** The tab wants no seat found for it. */
  isWatching: () => boolean;
}

/** A session's transport, and the search for the token that it should speak with. */
export class SeatLine {
  token: string;
  /** Whether a private link's token is being tried. */
  onTrial = false;
  #transport: Transport | undefined;
  #code;
  #services;
  #owner;

  constructor(code: string, token: string, services: Services, owner: Owner) {
    /** It changes only once the server has answered to another. */
    this.token = token;
    this.#code = code;
    this.#services = services;
    this.#owner = owner;
  }

  /** @param ifUnseated puts the token on trial: it is adopted only if it holds a seat */
  connect(token: string, ifUnseated?: () => void) {
    this.stop();
    this.onTrial = Boolean(ifUnseated);
    let settled = false;
    const { openTransport = openSocket } = this.#services;
    this.#transport = openTransport(`/api/rooms/${this.#code}/socket`, token, {
      onMessage: (sent) => {
        const message = readMessage(sent, this.#owner.onUnknown);
        if (message.type === "state" && !settled) {
          if (!message.view.you && ifUnseated) return ifUnseated();
          const held = !message.view.you && this.#onlySeatToReturnTo(message.view, token);
          if (held) return this.connect(held.token);
          settled = true;
          this.#adopt(token);
        }
        this.#owner.onMessage(message);
      },
      onDown: (outage) => {
        const turnedAway = !settled && (outage === "noRoom" || outage === "tooFast");
        if (!turnedAway || !this.#tryHeldSeat(token, outage, ifUnseated)) this.#owner.onDown(outage);
      },
      pass: this.#owner.pass,
      isAway: this.#owner.isAway,
    });
  }

  /** The reply, or null if none came. */
  async request(command: Command) {
    const reply = await this.#transport?.request(command);
    return reply ? readMessage(reply) : null;
  }

  stop() {
    this.#transport?.stop();
  }

  /**
   * A closed code and the limit on tries turn away only a token with no seat, so one that has a seat may yet get in.
   * Says whether there was another to try.
   */
  #tryHeldSeat(refused: string, outage: Outage, ifUnseated: (() => void) | undefined) {
    const { seats } = this.#services;
    if (outage === "noRoom") seats.forget(({ code, token }) => code === this.#code && token === refused);
    const [held] = seats.others(this.#code, refused);
    if (!held || seats.find(this.#code, refused)) return false;
    if (ifUnseated) ifUnseated();
    else this.connect(held.token);
    return true;
  }

  #adopt(token: string) {
    this.onTrial = false;
    const changed = token !== this.token;
    this.token = token;
    this.#owner.onSettled(changed);
  }

  /**
   * A new tab goes straight to this browser's seat, unless there is a choice to make: while the guest's
   * seat is free, a host may be trying the game in two tabs. A guest's token is tried, to learn if it was turned out.
   */
  #onlySeatToReturnTo(view: View, unseated: string) {
    const { seats } = this.#services;
    const [held, another] = seats.others(this.#code, unseated);
    if (!held || another || (!view.guest && held.seat === "host") || this.#owner.isWatching()) return undefined;
    seats.forget(({ token }) => token === unseated);
    return held;
  }
}
