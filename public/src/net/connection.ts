import type { Page } from "../ports/page.ts";
import type { Command, PartyCommand, Seat } from "../protocol.ts";
import { decode, isLaterProtocol, type Message, type WireMessage } from "./decode.ts";
import { openSocket } from "./socket-transport.ts";
import type { OpenTransport, Outage, Transport, TransportListener } from "./transport.ts";

export interface ConnectionListener extends Omit<TransportListener, "onMessage"> {
  /** `wasDown` is true for the first message after connecting. */
  onMessage(message: Message, wasDown: boolean): void;
}

/** A transport to a room, a party or the queue. It decodes the messages, and knows whether it is up. */
export class Connection {
  /** Null while it is up. */
  outage: Outage | null = "lost";
  #transport: Transport | null = null;
  #listener: ConnectionListener | undefined;
  #address;
  #page;
  #openTransport;

  constructor(address: string, page: Pick<Page, "checkForUpdate">, openTransport: OpenTransport = openSocket) {
    this.#address = address;
    this.#page = page;
    this.#openTransport = openTransport;
  }

  /** True from `open` until `close`, through any outage. */
  get isOpen() {
    return Boolean(this.#transport);
  }

  open(token: string, listener: ConnectionListener) {
    this.close();
    this.#listener = listener;
    this.#transport = this.#openTransport(this.#address, token, {
      ...listener,
      onMessage: (message) => this.#receive(message),
      onDown: (outage) => this.#goDown(outage),
    });
  }

  /** Resolves with the reply, or with null if none came. */
  async request(command: Command | PartyCommand, seat?: Seat) {
    const reply = await this.#transport?.request(command, seat);
    return reply && !isLaterProtocol(reply) ? decode(reply) : null;
  }

  onStorageChange() {
    this.#transport?.onStorageChange?.();
  }

  close() {
    this.#transport?.stop();
    this.#transport = null;
    this.outage = "lost";
  }

  #receive(message: WireMessage) {
    if (isLaterProtocol(message)) {
      this.#transport?.stop();
      return this.#goDown("outdated");
    }
    const wasDown = Boolean(this.outage);
    this.outage = null;
    this.#listener?.onMessage(decode(message), wasDown);
  }

  #goDown(outage: Outage) {
    this.outage = outage;
    // A deploy drops every socket.
    this.#page.checkForUpdate();
    this.#listener?.onDown(outage);
  }
}

/** A party has the same address as a room. */
export const socketAddress = (code: string) => `/api/rooms/${code}/socket`;
