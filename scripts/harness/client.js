// A client of the wire protocol, for the tests, the benchmarks, the pictures and the smoke check.
/** @import { Cell, CreateRoomBody, Ship, View } from "../../public/src/protocol.ts" */
import { createHash } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { cellsOf, rowsOf } from "../../public/src/game/grid.ts";
import { SEAS } from "../../public/src/protocol.ts";

export const HOST_FLEET = ["F10-J10", "J1-J4", "A8-A10", "A1-C1", "I7-J7"];
export const GUEST_FLEET = ["A1-E1", "F2-F5", "B4-D4", "J6-J8", "A9-B9"];
export const QUICK_FLEET = ["A1-D1", "G5-G7", "C4-C5"];
export const CELLS = rowsOf(SEAS.classic).flat();

/** @param {Ship[]} fleet */
export const waterAround = (fleet) => CELLS.filter((cell) => !fleet.flatMap(cellsOf).includes(cell));

let [tokens, salt] = [0, ""];
/** Distinct, and the same on every run unless salted. */
export const nextToken = () => createHash("md5").update(`${salt}${tokens++}`).digest("hex");

/** On a public server, nobody must be able to work the tokens out. @param {string} secret */
export function saltTokens(secret) {
  salt = secret;
}

/** @param {string} url @param {unknown} body */
export function postRoom(url, body, path = "/api/rooms") {
  return fetch(url + path, { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) });
}

/** @param {string} url @param {string} code */
export const getRoom = (url, code, token = nextToken()) =>
  fetch(`${url}/api/rooms/${code}`, { headers: { authorization: `Bearer ${token}` } });

export class Client {
  /** Every message but the pongs. @type {any[]} */
  received = [];
  pongs = 0;
  bytes = 0;
  closeCode = 0;
  view = /** @type {View} */ (/** @type {unknown} */ (undefined));
  #events = new EventEmitter().setMaxListeners(0);
  #lastId = 0;

  /** @param {string} url @param {string} code @param {string} [token] @param {{ path?: string, pass?: string }} [options] */
  constructor(url, code, token = nextToken(), { path = `/api/rooms/${code}/socket`, pass } = {}) {
    this.url = url;
    this.code = code;
    this.token = token;
    this.socket = new WebSocket(`${url.replace("http", "ws")}${path}`, [
      "sufun.v1",
      token,
      ...(pass ? [`pass.${pass}`] : []),
    ]);
    this.socket.onmessage = ({ data }) => {
      this.bytes += Buffer.byteLength(data);
      if (data === "pong") this.pongs++;
      else this.received.push(JSON.parse(data));
      if (this.received.at(-1)?.type === "state") this.view = this.received.at(-1);
      this.#events.emit("change");
    };
    this.socket.onclose = (event) => {
      this.closeCode = event.code;
      this.#events.emit("change");
    };
  }

  /** Resolves with `found`'s first truthy value. @template T @param {() => T} found @returns {Promise<NonNullable<T>>} */
  async until(found) {
    for (;;) {
      const value = found();
      if (value) return value;
      if (this.closeCode) throw new Error(`Closed with ${this.closeCode}`);
      await once(this.#events, "change");
    }
  }

  async ready() {
    await this.until(() => this.view);
    return this;
  }

  /** @param {(view: View) => unknown} holds */
  sees = (holds) => this.until(() => this.view && holds(this.view) && this.view).then(() => this.view);

  closed = () => this.until(() => this.closeCode);

  /** Opens a new socket with the same token. */
  again = () => new Client(this.url, this.code, this.token).ready();

  /** Sends a command for the round and turn last seen, and gives its reply. @param {string} type @param {object} [fields] */
  ask(type, fields) {
    const [id, from] = [++this.#lastId, this.received.length];
    this.socket.send(JSON.stringify({ type, id, round: this.view?.round, turn: this.view?.turn, ...fields }));
    return this.until(() => this.received.slice(from).find((message) => message.id === id));
  }

  /** Like `ask`, but a refusal is an error. @param {string} type @param {object} [fields] */
  async act(type, fields) {
    const reply = await this.ask(type, fields);
    if (reply.type === "refused") throw new Error(`${type} was refused: ${reply.reason}`);
    return reply;
  }

  /** Waits for its turn, then fires. @param {Cell | undefined} at */
  async fire(at) {
    await this.sees(({ to_move, you }) => to_move === you);
    return this.act("fire", { at });
  }

  close() {
    this.socket.close(1000);
  }
}

/** A client that waits in the matchmaking queue. */
export class QueueClient extends Client {
  /** @param {string} url */
  constructor(url, token = nextToken()) {
    super(url, "", token, { path: "/api/queue/socket" });
  }

  async waiting() {
    await this.until(() => this.received.find(({ type }) => type === "waiting"));
    return this;
  }

  /** @returns {Promise<string>} the room's code */
  matched = () => this.until(() => this.received.find(({ type }) => type === "matched")?.code);

  seated = async () => new Client(this.url, await this.matched(), this.token).ready();
}

/** @param {string} url @param {object} [options] */
export async function openRoom(url, options) {
  const token = nextToken();
  const response = await postRoom(url, { name: "سارة", token, ...options });
  if (response.status !== 201) throw new Error(`Creating a room answered ${response.status}`);
  return new Client(url, (await response.json()).code, token).ready();
}

/** @param {string} url @param {string} code */
export async function joinRoom(url, code, name = "Omar") {
  const guest = await new Client(url, code).ready();
  await guest.act("join", { name });
  return guest;
}

/**
 * Two players with HOST_FLEET and GUEST_FLEET, or both with QUICK_FLEET, before the first shot.
 * @param {string} url @param {Partial<CreateRoomBody>} [options]
 */
export async function openBattle(url, options) {
  const host = await openRoom(url, options);
  const guest = await joinRoom(url, host.code);
  await host.act("lock", { fleet: options?.sea === "quick" ? QUICK_FLEET : HOST_FLEET });
  await guest.act("lock", { fleet: options?.sea === "quick" ? QUICK_FLEET : GUEST_FLEET });
  await host.sees(({ phase }) => phase === "battle");
  return { host, guest };
}
