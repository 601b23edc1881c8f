// The transport to a server: one WebSocket, kept alive through locked screens and bad networks.
/** @import { Command, Message } from "../wire.js" */
/** @import { Listener, Outage, Transport } from "./transport.js" */
import { isFinal } from "./transport.js";

const CONNECT_MS = 5000;
const PING_MS = 3000;
const PONG_MS = 3000;
const REPLY_MS = 6000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;

/** @type {Record<number, Outage>} */
const OUTAGES = { 4001: "seatCrowded", 4003: "galleryCrowded", 4004: "noRoom", 4008: "tooFast", 4010: "unreadable" };

/** @implements {Transport} */
export class SocketLink {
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
  #url;
  #token;
  #listener;

  /** @param {string} address a path on this site @param {string} token @param {Listener} listener */
  constructor(address, token, listener) {
    this.#url = location.origin.replace("http", "ws") + address;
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

  /** @param {Command} command @returns {Promise<Message | null>} */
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
    this.#socket = new WebSocket(this.#url, ["sufun.v1", this.#token]);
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
    this.#listener.onDown("lost");
    this.#open();
  }

  /** @param {number} [closeCode] */
  #fail(closeCode = 0) {
    this.#hangUp();
    const [outage, turnedAway] = [OUTAGES[closeCode] ?? "lost", closeCode >= 4000];
    const delay = turnedAway ? LAST_RETRY_MS : Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    if (isFinal(outage)) this.stop();
    else this.#after(delay * (0.5 + Math.random() / 2), () => this.#open());
    this.#listener.onDown(outage);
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
