/** @import { Command } from "../../protocol.ts" */
/** @import { Message, View } from "../../game/decode.ts" */
/** @import { Services } from "../../ports.ts" */
/** @import { Outage, Transport } from "../../net/transport.ts" */
import { readMessage } from "../../game/decode.ts";
import { openSocket } from "../../net/socket-transport.ts";

/**
 * @typedef {object} Owner
 * @property {(message: Message) => void} onMessage
 * @property {(outage: Outage) => void} onDown
 * @property {() => void} onUnknown the server sent something that this page does not know
 * @property {(changed: boolean) => void} onSettled the server has answered to the token that the line will keep
 * @property {() => string | null} pass
 * @property {(hiddenMs: number) => boolean} isAway
 * @property {() => boolean} isWatching the tab wants no seat found for it
 */

/** A session's transport, and the search for the token that it should speak with. */
export class SeatLine {
  /** Whether a private link's token is being tried. */
  onTrial = false;
  /** @type {Transport | undefined} */
  #transport;
  #code;
  #services;
  #owner;

  /** @param {string} code @param {string} token @param {Services} services @param {Owner} owner */
  constructor(code, token, services, owner) {
    /** It changes only once the server has answered to another. */
    this.token = token;
    this.#code = code;
    this.#services = services;
    this.#owner = owner;
  }

  /**
   * @param {string} token
   * @param {() => void} [ifUnseated] puts the token on trial: it is adopted only if it holds a seat
   */
  connect(token, ifUnseated) {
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

  /** The reply, or null if none came. @param {Command} command */
  async request(command) {
    const reply = await this.#transport?.request(command);
    return reply ? readMessage(reply) : null;
  }

  stop() {
    this.#transport?.stop();
  }

  /**
   * A closed code and the limit on tries turn away only a token with no seat, so one that has a seat may yet get in.
   * Says whether there was another to try.
   * @param {string} refused @param {Outage} outage @param {(() => void) | undefined} ifUnseated
   */
  #tryHeldSeat(refused, outage, ifUnseated) {
    const { seats } = this.#services;
    if (outage === "noRoom") seats.forget(({ code, token }) => code === this.#code && token === refused);
    const [held] = seats.others(this.#code, refused);
    if (!held || seats.find(this.#code, refused)) return false;
    if (ifUnseated) ifUnseated();
    else this.connect(held.token);
    return true;
  }

  /** @param {string} token */
  #adopt(token) {
    this.onTrial = false;
    const changed = token !== this.token;
    this.token = token;
    this.#owner.onSettled(changed);
  }

  /**
   * A new tab goes straight to this browser's seat, unless there is a choice to make: while the guest's
   * seat is free, a host may be trying the game in two tabs. A guest's token is tried, to learn if it was turned out.
   * @param {View} view @param {string} unseated
   */
  #onlySeatToReturnTo(view, unseated) {
    const { seats } = this.#services;
    const [held, another] = seats.others(this.#code, unseated);
    if (!held || another || (!view.guest && held.seat === "host") || this.#owner.isWatching()) return undefined;
    seats.forget(({ token }) => token === unseated);
    return held;
  }
}
