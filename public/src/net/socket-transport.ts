// The transport to a server: one WebSocket, kept alive through locked screens and bad networks.

import { Scope } from "../browser/scope.ts";
import {
  CLOSE_NO_ROOM,
  CLOSE_QUEUE_FULL,
  CLOSE_QUOTA_SPENT,
  CLOSE_SEAT_REPLACED,
  CLOSE_TOO_FAST,
  CLOSE_UNAVAILABLE,
  CLOSE_WATCHER_REPLACED,
  type Command,
  PASS_SUBPROTOCOL_PREFIX,
  type PartyCommand,
  PING,
  PING_INTERVAL_MS,
  PONG,
  SUBPROTOCOL,
} from "../protocol.ts";
import { isEarlierProtocol, type WireMessage } from "./decode.ts";
import { host, type SocketHost } from "./socket-host.ts";
import { Timeouts } from "./timeouts.ts";
import { isFinal, type OpenTransport, type Outage, type Transport, type TransportListener } from "./transport.ts";

/** The runtime answers pings itself, so a room can hang on a live socket. This is added to the network's timeout. */
const ROOM_REPLY_MS = 10_000;
/**
 * How long a replaced socket stays open, so that the opponent sees no gap. It must be short: with iCloud Private Relay,
 * iOS may not connect a new socket while the old one is open.
 */
const OLD_SOCKET_MS = 1000;

const OUTAGES: Record<number, Outage> = {
  [CLOSE_SEAT_REPLACED]: "seatReplaced",
  [CLOSE_WATCHER_REPLACED]: "watcherReplaced",
  [CLOSE_NO_ROOM]: "noRoom",
  [CLOSE_TOO_FAST]: "tooFast",
  [CLOSE_UNAVAILABLE]: "unreadable",
  [CLOSE_QUEUE_FULL]: "queueFull",
  [CLOSE_QUOTA_SPENT]: "spent",
};

export const openSocket: OpenTransport = (address, token, listener) =>
  new SocketTransport(address, token, listener, host);

export class SocketTransport implements Transport {
  /** Undefined between attempts. */
  #socket: WebSocket | undefined;
  #oldSocket: WebSocket | undefined;
  #live = false;
  /** Cloudflare refuses every request for the rest of the day. */
  #quotaSpent = false;
  /** The callbacks for the replies that are awaited, by the command's id or "pong". */
  #awaited = new Map<number | typeof PONG, (reply: WireMessage | null) => void>();
  /** After this time, a tap abandons the connect that is under way and starts another. */
  #overdueAt = Number.POSITIVE_INFINITY;
  #lastId = 0;
  #timeouts = new Timeouts();
  #scope = new Scope();
  /** The timers of this socket, or of the wait for the next. */
  #attempt = new Scope();
  #cancelDeadline: (() => void) | null = null;
  #connect;
  #listener;
  #host;

  /** `address` is a path on this site. */
  constructor(address: string, token: string, listener: TransportListener, host: SocketHost) {
    this.#connect = () => {
      const pass = listener.pass?.();
      return host.openSocket(address, [SUBPROTOCOL, token, ...(pass ? [PASS_SUBPROTOCOL_PREFIX + pass] : [])]);
    };
    this.#listener = listener;
    this.#host = host;
    const [onTap, onHide] = [() => this.#onTap(), () => this.#reportIfHidden()];
    host.watch({ onWake: () => this.#onWake(), onHide, onLeave: () => this.#close(), onTap }, this.#scope.signal);
    this.#open();
  }

  request(command: Command | PartyCommand): Promise<WireMessage | null> {
    const id = ++this.#lastId;
    return new Promise((resolve) =>
      this.#live ? this.#send(JSON.stringify({ ...command, id }), id, resolve) : resolve(null),
    );
  }

  stop() {
    this.#scope.end();
    this.#close();
  }

  #open() {
    this.#detach()?.close(1000);
    const startedAt = Date.now();
    this.#overdueAt = startedAt + this.#timeouts.asLastConnect;
    this.#socket = this.#connect();
    this.#socket.onclose = ({ code }) => {
      if (!this.#live && !OUTAGES[code] && !this.#quotaSpent) this.#checkQuota();
      this.#fail(code);
    };
    this.#socket.onmessage = ({ data }) => {
      if (!this.#live) this.#goLive(Date.now() - startedAt);
      this.#receive(data);
    };
    this.#cancelDeadline = this.#attempt.after(this.#timeouts.forConnect, () => {
      this.#timeouts.connectTimedOut();
      this.#fail();
    });
  }

  #goLive(connectTime: number) {
    [this.#live, this.#quotaSpent] = [true, false];
    this.#timeouts.connectTook(connectTime);
    this.#oldSocket?.close(1000);
    // Pings go on even while messages arrive, since the server counts as online only those that it hears from.
    let hiddenMs = 0;
    this.#attempt.every(PING_INTERVAL_MS, () => {
      hiddenMs = this.#host.isHidden() ? hiddenMs + PING_INTERVAL_MS : 0;
      if (hiddenMs && this.#listener.isAway?.(hiddenMs)) this.#fail();
      else if (!this.#awaited.has(PONG)) this.#send(PING, PONG, () => {});
    });
    // The local runtime takes 10 s to close a socket that has never sent anything. Asking for the pass also lets a page
    // that came by the code reconnect after the code has closed.
    this.request(this.#listener.pass ? { type: "invite", open: false } : { type: "sync" });
    this.#reportIfHidden();
  }

  /** Lets a room or a party send notices at once. A page that comes back opens a new socket, which counts as visible. */
  #reportIfHidden() {
    if (this.#listener.pass && this.#host.isHidden()) this.request({ type: "visibility", visible: false });
  }

  async #checkQuota() {
    if (!(await this.#scope.guard(this.#host.isRequestLimitReached())) || this.#live) return;
    this.#quotaSpent = true;
    this.#listener.onDown("spent");
  }

  #send(text: string, answer: number | typeof PONG, onReply: (reply: WireMessage | null) => void) {
    const sentAt = Date.now();
    const cancel = this.#attempt.after(ROOM_REPLY_MS + this.#timeouts.forSilence, () => this.#fail());
    this.#awaited.set(answer, (reply) => {
      cancel();
      this.#awaited.delete(answer);
      // Only a pong measures the network alone, with no work by the room.
      if (answer === PONG && this.#live) this.#timeouts.answerTook(Date.now() - sentAt);
      onReply(reply);
    });
    this.#socket?.send(text);
    this.#armSilenceTimeout();
  }

  #armSilenceTimeout() {
    if (this.#awaited.size) this.#cancelDeadline ??= this.#attempt.after(this.#timeouts.forSilence, () => this.#fail());
  }

  #receive(data: string) {
    this.#cancelDeadline?.();
    this.#cancelDeadline = null;
    if (data === PONG) {
      this.#timeouts.retrySoon();
      this.#awaited.get(data)?.(null);
    } else {
      const message = JSON.parse(data);
      // The room gets this release's code once it has been idle, so the page retries later.
      if (isEarlierProtocol(message)) return this.#fail(CLOSE_UNAVAILABLE);
      this.#listener.onMessage(message);
      this.#awaited.get(message.id)?.(message);
    }
    this.#armSilenceTimeout();
  }

  /** Reconnects at a tap. After an abandoned connect, the next gets its full time, as the network may just be slow. */
  #onTap() {
    const hanging = Boolean(this.#socket);
    if (this.#live || (hanging && Date.now() < this.#overdueAt)) return;
    this.#open();
    if (hanging) this.#overdueAt = Number.POSITIVE_INFINITY;
  }

  /** iOS kills a background socket with no close event, so a page that wakes always opens a new one. */
  #onWake() {
    if (this.#live) {
      const old = this.#detach();
      this.#oldSocket = old;
      this.#scope.after(OLD_SOCKET_MS, () => old?.close(1000));
    }
    this.#timeouts.retrySoon();
    this.#open();
    this.#listener.onDown("lost");
  }

  #fail(closeCode = 0) {
    this.#close();
    const outage = OUTAGES[closeCode] ?? (this.#quotaSpent ? "spent" : "lost");
    const wait = this.#timeouts.nextRetry(closeCode >= 4000) * (1 - this.#host.random() / 4);
    if (isFinal(outage)) this.stop();
    // Each attempt is a billed request. A hidden page makes none, and tries again on waking.
    else this.#attempt.after(wait, () => this.#host.isHidden() || this.#open());
    this.#listener.onDown(outage);
  }

  /** Stops listening to the socket, and returns it still open. */
  #detach() {
    const socket = this.#socket;
    this.#attempt.end();
    this.#attempt = new Scope();
    this.#cancelDeadline = null;
    this.#live = false;
    this.#socket = undefined;
    if (socket) socket.onmessage = socket.onclose = null;
    for (const settle of this.#awaited.values()) settle(null);
    return socket;
  }

  #close() {
    this.#detach()?.close(1000);
    this.#oldSocket?.close(1000);
  }
}
