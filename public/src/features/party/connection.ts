import type { Scope } from "../../browser/scope.ts";
import { Connection, type ConnectionListener, socketAddress } from "../../net/connection.ts";
import { decode, isReadable } from "../../net/decode.ts";
import type { Outage } from "../../net/transport.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";

/** Each poll is a billed request. */
const CHECK_MS = 7000;
const CHECKS_BEFORE_RETRY = 3;

interface PartyConnectionOwner extends ConnectionListener {
  /** The room or search that needs a socket too, if there is one. */
  otherSocket(): { outage: Outage | null } | null;
}

/**
 * The connection to a party. With iCloud Private Relay, iOS is reported to connect only one socket to a host at a time.
 * So this one closes for a while if a room's cannot connect, and polls over HTTP while only the room's is up.
 */
export class PartyConnection {
  token = "";
  readonly connection;
  #otherWasBlocked = false;
  #checksWhileClosed = 0;
  #code;
  #scope;
  #page;
  #http;
  #owner;

  constructor(code: string, scope: Scope, page: Page, services: Services, owner: PartyConnectionOwner) {
    this.connection = new Connection(socketAddress(code), page, services.openTransport);
    this.#code = code;
    this.#scope = scope;
    this.#page = page;
    this.#http = services.http;
    this.#owner = owner;
    scope.every(CHECK_MS, () => this.#check());
  }

  connect(token: string) {
    [this.token, this.#checksWhileClosed] = [token, 0];
    this.connection.open(token, this.#owner);
  }

  /** Reopens the socket, if it was closed to let another connect. */
  resume() {
    this.#otherWasBlocked = false;
    if (!this.connection.isOpen) this.connect(this.token);
  }

  #check() {
    const [other, { connection }] = [this.#owner.otherSocket(), this];
    const otherIsBlocked = other?.outage === "lost" && !connection.outage;
    if (otherIsBlocked && this.#otherWasBlocked) connection.close();
    else if (!connection.isOpen && ++this.#checksWhileClosed >= CHECKS_BEFORE_RETRY) this.resume();
    this.#otherWasBlocked = otherIsBlocked;
    if (connection.outage === "lost" && other?.outage === null && this.#page.visible) this.#poll();
  }

  async #poll() {
    const pass = this.#owner.pass?.() ?? null;
    const answer = await this.#scope.guard(this.#http.fetchView(this.#code, this.token, pass, this.#scope.signal));
    if (answer?.type === "gathering" && isReadable(answer) && this.connection.outage)
      this.#owner.onMessage(decode(answer), true);
  }
}
