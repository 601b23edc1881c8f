import { Scope } from "../browser/scope.ts";
import type { Sent } from "../game/decode.ts";
import type { Services } from "../ports.ts";
import type { Command, Seat } from "../protocol.ts";
import type { LocalGame } from "../storage/local-games.ts";
import type { Listener, Transport } from "./transport.ts";

/** Each wait is twice the last, which also leaves the page the calm to look for a newer version. */
const FIRST_RETRY_MS = 3000;

/** `as` speaks for another seat than the one that is listening. */
export type LocalCommand = Command & { as?: Seat };

/** A game that is gone or damaged is `noRoom`, and an engine that did not run is `unreadable`. */
export type Said = Sent | "noRoom" | "unreadable";

export interface Place {
  id: string;
  /** Whose views the listener hears. */
  seat: Seat | null;
  /** Stores the game if there is none, and says whether the engine ran. */
  make?: () => Promise<boolean>;
  /** The game will not outlast this tab. */
  onUnkept: () => void;
}

function cardOf(message: Sent): LocalGame["card"] {
  if (message.type !== "state") return undefined;
  const { host, guest, phase } = message;
  const names = [host.name, guest?.name ?? ""];
  return { level: guest?.bot ?? null, names, shots: host.shots.length, hits: host.hits.length, over: phase === "over" };
}

/** Carries a session's messages to the engine, and stores each change before it is heard of, as a room does. */
export class LocalLink implements Transport {
  /** The one that the listener last heard of. */
  #row = "";
  #queue: Promise<unknown> = Promise.resolve();
  #scope = new Scope();
  #retry = FIRST_RETRY_MS;
  #cancelRetry = () => {};
  #place;
  #services: Services;
  #listener;

  constructor(place: Place, services: Services, listener: Listener) {
    this.#place = place;
    this.#services = services;
    this.#listener = listener;
    this.request({ type: "sync" });
  }

  request(command: Parameters<Transport["request"]>[0]) {
    const reply = this.#queue.then(() => this.#carry(command as LocalCommand));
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

  async #carry({ as, ...command }: LocalCommand): Promise<Sent | null> {
    const { seat, make } = this.#place;
    let reply: Said = make && !this.#game && !(await make()) ? "unreadable" : await this.#say(as ?? seat, command);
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

  async #say(seat: Seat | null, command: object): Promise<Said> {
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
