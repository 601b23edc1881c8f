import { Scope } from "../browser/scope.ts";
import { viewOfHunt } from "../game/new-view.ts";
import { fleetCells } from "../game/sea.ts";
import type { Services } from "../ports/services.ts";
import type { Command, PartyCommand, Seat } from "../protocol.ts";
import type { LocalGame } from "../storage/local-games.ts";
import type { WireMessage } from "./decode.ts";
import type { Transport, TransportListener } from "./transport.ts";

/** Each retry waits twice as long, which also leaves the page quiet enough to check for an update. */
const FIRST_RETRY_MS = 3000;

/** `noRoom` is a game that is gone or damaged, and `unreadable` an engine that did not run. */
type Reply = WireMessage | "noRoom" | "unreadable";

export interface LocalTransportOptions {
  id: string;
  /** Whose views the listener gets. Null is a watcher's. */
  seat: Seat | null;
  /** Shown until the engine has made the game. */
  firstView?: WireMessage;
  /** The browser refused to store the game, so it will not outlast this tab. */
  onNotSaved(): void;
}

/** The cells that a puzzle has `given` are not the player's shots. */
function cardOf(message: WireMessage, given = 0): LocalGame["card"] {
  if (message.type !== "state") return undefined;
  const { host, guest, phase, sea } = message;
  const names = [host.name, guest?.name ?? ""];
  const score = { shots: host.shots.length - given, hits: host.hits.length, fleetCells: fleetCells(sea) };
  return { level: guest?.bot ?? null, names, ...score, over: phase === "over" };
}

const asRoomMessage = (message: WireMessage): WireMessage =>
  message.type === "hunt" ? { type: "state", ...viewOfHunt(message) } : message;

/**
 * The transport to a game on this device. Like the server, it stores each change before it reports it. It reads the
 * stored game again for each command, so that tabs can share one.
 */
export class LocalTransport implements Transport {
  /** The row that the listener last got a view of. */
  #row = "";
  #queue: Promise<unknown> = Promise.resolve();
  #scope = new Scope();
  #retryMs = FIRST_RETRY_MS;
  #cancelRetry = () => {};
  #options;
  #services;
  #listener;

  constructor(
    options: LocalTransportOptions,
    services: Pick<Services, "engine" | "games">,
    listener: TransportListener,
  ) {
    this.#options = options;
    this.#services = services;
    this.#listener = listener;
    const { firstView } = options;
    if (firstView) this.#queue = this.#scope.guard(this.#queue).then(() => listener.onMessage(firstView));
    this.request({ type: "sync" });
  }

  request(command: Command | PartyCommand, seat = this.#options.seat) {
    const reply = this.#queue.then(() => this.#deliver(command, seat));
    this.#queue = Promise.allSettled([reply]);
    return reply;
  }

  onStorageChange() {
    if (this.#game?.row !== this.#row) this.request({ type: "sync" });
  }

  stop() {
    this.#scope.end();
  }

  get #game() {
    return this.#services.games.find(this.#options.id);
  }

  async #deliver(command: Command | PartyCommand, seat: Seat | null) {
    let reply: Reply = (await this.#create()) ? await this.#run(command, seat) : "unreadable";
    // The acting seat's own view holds its fleet, which the listener must not see.
    if (seat !== this.#options.seat && typeof reply !== "string" && reply.type === "state")
      reply = await this.#run({ type: "sync" }, this.#options.seat);
    if (this.#scope.signal.aborted) return null;
    if (typeof reply !== "string") {
      this.#retryMs = FIRST_RETRY_MS;
      this.#listener.onMessage(reply);
      return reply;
    }
    this.#listener.onDown(reply);
    this.#cancelRetry();
    if (reply !== "noRoom") this.#cancelRetry = this.#scope.after(this.#retryMs, () => this.request({ type: "sync" }));
    this.#retryMs *= 2;
    return null;
  }

  /** Has the engine make a game that is stored only as its `setup`. Returns false if the engine did not run. */
  async #create() {
    const setup = this.#game?.setup;
    if (!setup) return true;
    const made = await this.#services.engine.perform(setup);
    // Another tab may have made it meanwhile.
    if (made?.row && this.#game?.setup)
      this.#services.games.update(this.#options.id, {
        row: made.row,
        clues: made.clues ?? undefined,
        setup: undefined,
      });
    return Boolean(made);
  }

  async #run(command: Command | PartyCommand, seat: Seat | null): Promise<Reply> {
    const { row, clues } = this.#game ?? {};
    if (!row) return "noRoom";
    const result = await this.#services.engine.perform({ say: { row, seat, text: JSON.stringify(command) } });
    if (!result) return "unreadable";
    if (!result.reply) return "noRoom";
    // Another tab has played meanwhile.
    if (this.#game?.row !== row) return this.#run(command, seat);
    const reply = asRoomMessage(JSON.parse(result.reply));
    const card = cardOf(reply, clues?.given);
    if (card && (result.row || !this.#row)) {
      const changes = { row: result.row ?? row, card, seenAt: Date.now(), dismissed: undefined };
      if (!this.#services.games.update(this.#options.id, changes)) this.#options.onNotSaved();
    }
    if (card) this.#row = result.row ?? row;
    return reply;
  }
}
