// One room's WebSocket, kept alive through locked screens and bad networks.
/** @import { Command, Message } from "../wire.js" */

const CONNECT_MS = 5000;
const PING_MS = 3000;
const PONG_MS = 3000;
const REPLY_MS = 6000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;

export const CLOSED = { seatCrowded: 4001, galleryCrowded: 4003, noRoom: 4004, tooFast: 4008, unreadable: 4010 };
/** Coming back unasked would only push out another socket, or fail again. */
export const FINAL_CLOSES = [CLOSED.seatCrowded, CLOSED.galleryCrowded, CLOSED.noRoom];

/** @typedef {{ onMessage: (message: Message) => void, onDown: (closeCode?: number) => void }} Listener */

export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  /** A socket being replaced stays open until then, so that the opponent sees no gap. @type {WebSocket | undefined} */
  #retiring;
  /** @type {Map<number, (reply: Message | null) => void>} */
  #waiting = new Map();
  #stopped = new AbortController();
  #live = false;
  #failures = 0;
  #lastId = 0;
  #timer = 0;
  #code;
  #token;
  #listener;

  /** @param {string} code @param {string} token @param {Listener} listener */
  constructor(code, token, listener) {
    this.#code = code;
    this.#token = token;
    this.#listener = listener;
    // iOS kills a background socket with no close event, so a page that comes back trusts none.
    const { signal } = this.#stopped;
    document.addEventListener("visibilitychange", () => document.hidden || this.#renew(), { signal });
    addEventListener("pageshow", (event) => (event.persisted || !this.#socket) && this.#renew(), { signal });
    addEventListener("online", () => this.#renew(), { signal });
    addEventListener("pagehide", () => this.#hangUp(), { signal });
    this.#open();
  }

  /**
   * Resolves with the reply, after the listener has had it, or with null if the link is or goes down.
   * Nothing is queued or sent again: the next state says what happened.
   * @param {Command} command @returns {Promise<Message | null>}
   */
  request(command) {
    if (!this.#live) return Promise.resolve(null);
    const id = ++this.#lastId;
    this.#socket?.send(JSON.stringify({ ...command, id }));
    return new Promise((resolve) => {
      const overdue = setTimeout(() => this.#fail(), REPLY_MS);
      this.#waiting.set(id, (reply) => {
        clearTimeout(overdue);
        this.#waiting.delete(id);
        resolve(reply);
      });
    });
  }

  stop() {
    this.#stopped.abort();
    this.#hangUp();
  }

  #open() {
    const address = `${location.origin.replace("http", "ws")}/api/rooms/${this.#code}/socket`;
    this.#socket = new WebSocket(address, ["sufun.v1", this.#token]);
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#socket.onclose = ({ code }) => this.#fail(code);
    this.#after(CONNECT_MS, () => this.#fail());
  }

  /** @param {string} data */
  #receive(data) {
    if (data === "pong") {
      this.#failures = 0;
      return this.#schedulePing();
    }
    if (!this.#live) {
      this.#live = true;
      this.#retiring?.close(1000);
      this.#schedulePing();
      // The local runtime takes 10 s to close a socket that has never spoken.
      this.request({ type: "sync" });
    }
    const message = JSON.parse(data);
    this.#listener.onMessage(message);
    this.#waiting.get(message.id)?.(message);
  }

  #schedulePing() {
    this.#after(PING_MS, () => {
      this.#socket?.send("ping");
      this.#after(PONG_MS, () => this.#fail());
    });
  }

  #renew() {
    // A socket that is still connecting is only dropped, so that the one it was to replace stays open.
    if (this.#live) this.#retiring = this.#detach();
    else this.#detach()?.close(1000);
    this.#failures = 0;
    this.#listener.onDown();
    this.#open();
  }

  /** @param {number} [closeCode] */
  #fail(closeCode = 0) {
    this.#hangUp();
    const turnedAway = closeCode >= 4000;
    const delay = turnedAway ? LAST_RETRY_MS : Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    if (FINAL_CLOSES.includes(closeCode)) this.stop();
    else this.#after(delay * (0.5 + Math.random() / 2), () => this.#open());
    this.#listener.onDown(closeCode);
  }

  /** Stops listening to the socket, and hands it over still open. */
  #detach() {
    const socket = this.#socket;
    clearTimeout(this.#timer);
    this.#live = false;
    this.#socket = undefined;
    if (socket) socket.onmessage = socket.onclose = null;
    for (const settle of this.#waiting.values()) settle(null);
    return socket;
  }

  #hangUp() {
    this.#detach()?.close(1000);
    this.#retiring?.close(1000);
  }

  /** The link waits for one thing at a time. @param {number} delay @param {() => void} action */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
