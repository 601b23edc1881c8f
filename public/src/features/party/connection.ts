import type { Scope } from "../../browser/scope.ts";
import type { Message } from "../../game/decode.ts";
import { readMessage } from "../../game/decode.ts";
import { openSocket } from "../../net/socket-transport.ts";
import type { Outage, Transport } from "../../net/transport.ts";
import type { Services } from "../../ports.ts";
import type { GatheringCommand } from "../../protocol.ts";

/** Each look is a billed request. */
const CHECK_MS = 7000;
const CHECKS_BEFORE_RETRY = 3;

export interface Owner {
  onMessage: (message: Message) => void;
  onDown: (outage: Outage) => void;
  /** The server sent something that this page does not know. */
  onUnknown: () => void;
  pass: () => string | null;
  isVisible: () => boolean;
  isAway?: (hiddenMs: number) => boolean;
  /** The session or search that needs a socket too, if any. */
  room: () => { outage: Outage | null } | null;
}

/**
 * The transport to a gathering. Some browsers connect only one socket to a host at a time, so this gives way for a while
 * to a room's that is down, and looks at the gathering over HTTP while only the room's is up.
 */
export class GatheringLine {
  outage: Outage | null = "lost";
  token = "";
  #transport: Transport | null = null;
  #roomWasKeptOut = false;
  #checksGivenWay = 0;
  #code;
  #scope;
  #services;
  #owner;

  constructor(code: string, scope: Scope, services: Services, owner: Owner) {
    this.#code = code;
    this.#scope = scope;
    this.#services = services;
    this.#owner = owner;
    scope.every(CHECK_MS, () => this.#check());
  }

  connect(token: string) {
    this.stop();
    [this.token, this.outage, this.#checksGivenWay] = [token, "lost", 0];
    const { openTransport = openSocket } = this.#services;
    this.#transport = openTransport(`/api/rooms/${this.#code}/socket`, token, {
      onMessage: (sent) => {
        this.outage = null;
        this.#owner.onMessage(readMessage(sent, this.#owner.onUnknown));
      },
      onDown: (outage) => {
        this.outage = outage;
        this.#owner.onDown(outage);
      },
      pass: this.#owner.pass,
      isAway: this.#owner.isAway,
    });
  }

  /** Takes the socket up again, if it had given way. */
  resume() {
    this.#roomWasKeptOut = false;
    if (!this.#transport) this.connect(this.token);
  }

  /** The reply, or null if none came. */
  async request(command: GatheringCommand) {
    const reply = await this.#transport?.request(command);
    return reply ? readMessage(reply) : null;
  }

  stop() {
    this.#transport?.stop();
    this.#transport = null;
  }

  #check() {
    const room = this.#owner.room();
    const keptOut = room?.outage === "lost" && !this.outage;
    if (keptOut && this.#roomWasKeptOut) {
      this.stop();
      this.outage = "lost";
    } else if (!this.#transport && ++this.#checksGivenWay >= CHECKS_BEFORE_RETRY) this.resume();
    this.#roomWasKeptOut = keptOut;
    if (this.outage === "lost" && room?.outage === null && this.#owner.isVisible()) this.#look();
  }

  async #look() {
    const seen = await this.#scope.guard(
      this.#services.look(`/api/rooms/${this.#code}`, this.token, this.#owner.pass(), this.#scope.signal),
    );
    if (seen?.type === "gathering" && this.outage) this.#owner.onMessage(readMessage(seen, this.#owner.onUnknown));
  }
}
