/** @import { GatheringCommand } from "../wire.js" */
/** @import { Scope } from "../browser/scope.js" */
/** @import { Message } from "../game/known.js" */
/** @import { Services } from "./surroundings.js" */
/** @import { Outage, Transport } from "./transport.js" */
import { readMessage } from "../game/known.js";
import { isFinal } from "./transport.js";

const CHECK_MS = 4000;

/**
 * @typedef {object} Owner
 * @property {(message: Message) => void} onMessage
 * @property {(outage: Outage) => void} onDown
 * @property {() => void} onUnknown the server sent something that this page does not know
 * @property {() => { outage: Outage | null } | null} room the session that shares the screen, if any
 */

/**
 * The transport to a gathering. Some browsers connect only one socket to a host at a time, so while a room's socket and
 * this one keep each other out, this gives way and looks at the gathering over HTTP.
 */
export class GatheringLine {
  /** @type {Outage | null} */
  outage = "lost";
  token = "";
  /** @type {Transport | null} */
  #transport = null;
  #checksWithOneDown = 0;
  #code;
  #scope;
  #services;
  #owner;

  /** @param {string} code @param {Scope} scope @param {Services} services @param {Owner} owner */
  constructor(code, scope, services, owner) {
    this.#code = code;
    this.#scope = scope;
    this.#services = services;
    this.#owner = owner;
    scope.every(CHECK_MS, () => this.#check());
  }

  /** @param {string} token */
  connect(token) {
    this.stop();
    [this.token, this.outage, this.#checksWithOneDown] = [token, "lost", 0];
    this.#transport = this.#services.openTransport(`/api/rooms/${this.#code}/socket`, token, {
      onMessage: (sent) => {
        this.outage = null;
        this.#owner.onMessage(readMessage(sent, this.#owner.onUnknown));
      },
      onDown: (outage) => {
        this.outage = outage;
        this.#owner.onDown(outage);
      },
    });
  }

  /** Takes the socket up again, if it had given way to a room that has now gone. */
  resume() {
    if (!this.#transport && !this.#owner.room()) this.connect(this.token);
  }

  /** The reply, or null if none came. @param {GatheringCommand} command */
  async request(command) {
    const reply = await this.#transport?.request(command);
    return reply ? readMessage(reply) : null;
  }

  stop() {
    this.#transport?.stop();
    this.#transport = null;
  }

  async #check() {
    const [room, { outage }] = [this.#owner.room(), this];
    if (outage && isFinal(outage)) return;
    const oneIsDown = room && [room.outage, outage].includes("lost") && [room.outage, outage].includes(null);
    this.#checksWithOneDown = oneIsDown ? this.#checksWithOneDown + 1 : 0;
    if (this.#checksWithOneDown > 1) {
      this.stop();
      this.outage = null;
    }
    if (this.#transport) return;
    const seen = await this.#scope.guard(
      this.#services.look(`/api/rooms/${this.#code}`, this.token, this.#scope.signal),
    );
    if (seen?.type === "gathering" && !this.#transport) this.#owner.onMessage(readMessage(seen, this.#owner.onUnknown));
  }
}
