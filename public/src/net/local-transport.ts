/** @import { Command, Seat } from "../protocol.ts" */
/** @import { Sent } from "../game/decode.ts" */
/** @import { LocalGame } from "../storage/local-games.ts" */
/** @import { Services } from "../ports.ts" */
/** @import { Listener, Transport } from "./transport.ts" */
import { Scope } from "../browser/scope.ts";

/** Each wait is twice the last, which also leaves the page the calm to look for a newer version. */
const FIRST_RETRY_MS = 3000;

/** `as` speaks for another seat than the one that is listening. @typedef {Command & { as?: Seat }} LocalCommand */

/** A game that is gone or damaged is `noRoom`, and an engine that did not run is `unreadable`. @typedef {Sent | "noRoom" | "unreadable"} Said */

/**
 * @typedef {object} Place
 * @property {string} id
 * @property {Seat | null} seat whose views the listener hears
 * @property {() => Promise<boolean>} [make] stores the game if there is none, and says whether the engine ran
 * @property {() => void} onUnkept the game will not outlast this tab
 */

/** @param {Sent} message @returns {LocalGame["card"]} */
function cardOf(message) {
  if (message.type !== "state") return undefined;
  const { host, guest, phase } = message;
  const names = [host.name, guest?.name ?? ""];
  return { level: guest?.bot ?? null, names, shots: host.shots.length, hits: host.hits.length, over: phase === "over" };
}

/**
 * Carries a session's messages to the engine, and stores each change before it is heard of, as a room does.
 * @implements {Transport}
 */
export class LocalLink {
  /** The one that the listener last heard of. */
  #row = "";
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #scope = new Scope();
  #retry = FIRST_RETRY_MS;
  #cancelRetry = () => {};
  #place;
  /** @type {Services} */
  #services;
  #listener;

  /** @param {Place} place @param {Services} services @param {Listener} listener */
  constructor(place, services, listener) {
    this.#place = place;
    this.#services = services;
    this.#listener = listener;
    this.request({ type: "sync" });
  }

  /** @param {Parameters<Transport["request"]>[0]} command */
  request(command) {
    const reply = this.#queue.then(() => this.#carry(/** @type {LocalCommand} */ (command)));
    this.#queue = Promise.allSettled([reply]);
    return reply;
  }

  /** Follows what another tab has played. */
  catchUp() {
    if (this.#game?.row !== this.#row) this.request({ type: "sync" });
  }

  stop() {
    this.#scope.end();
  }

  get #game() {
    return this.#services.games.find(this.#place.id);
  }

  /** @param {LocalCommand} command @returns {Promise<Sent | null>} */
  async #carry({ as, ...command }) {
    const { seat, make } = this.#place;
    /** @type {Said} */
    let reply = make && !this.#game && !(await make()) ? "unreadable" : await this.#say(as ?? seat, command);
    // The speaker's own view holds their fleet.
    if (as && typeof reply !== "string" && reply.type === "state") reply = await this.#say(seat, { type: "sync" });
    if (this.#scope.signal.aborted) return null;
    if (typeof reply !== "string") {
      this.#retry = FIRST_RETRY_MS;
      this.#listener.onMessage(reply);
      return reply;
    }
    this.#listener.onDown(reply);
    this.#cancelRetry();
    if (reply !== "noRoom") this.#cancelRetry = this.#scope.after(this.#retry, () => this.request({ type: "sync" }));
    this.#retry *= 2;
    return null;
  }

  /** @param {Seat | null} seat @param {object} command @returns {Promise<Said>} */
  async #say(seat, command) {
    const row = this.#game?.row;
    if (!row) return "noRoom";
    const performed = await this.#services.engine.perform({ say: { row, seat, text: JSON.stringify(command) } });
    if (!performed) return "unreadable";
    if (!performed.reply) return "noRoom";
    // Another tab came first.
    if (this.#game?.row !== row) return this.#say(seat, command);
    const reply = JSON.parse(performed.reply);
    const card = cardOf(reply);
    if (card && (performed.row || !this.#row)) {
      const changes = { row: performed.row ?? row, card, seenAt: Date.now(), dismissed: undefined };
      if (!this.#services.games.amend(this.#place.id, changes)) this.#place.onUnkept();
    }
    if (card) this.#row = performed.row ?? row;
    return reply;
  }
}
