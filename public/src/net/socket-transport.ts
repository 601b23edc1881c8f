// The transport to a server: one WebSocket, kept alive through locked screens and bad networks.

import { Scope } from "../browser/scope.ts";
import type { Sent } from "../game/decode.ts";
import type { Command, GatheringCommand } from "../protocol.ts";
import type { Device } from "./socket-host.ts";
import { device } from "./socket-host.ts";
import { Patience } from "./timeouts.ts";
import type { Listener, OpenTransport, Outage, Transport } from "./transport.ts";
import { isFinal } from "./transport.ts";

const PING_MS = 3000;
/** The runtime answers pings, so a room can be stuck on a link that lives. This is on top of the link's own time. */
const ROOM_REPLY_MS = 10_000;
/** Long enough for the opponent to see no gap. It cannot be longer: iOS may not connect a new socket while the old is open. */
const RETIRING_MS = 1000;

const OUTAGES: Record<number, Outage> = {
  4001: "seatCrowded",
  4003: "galleryCrowded",
  4004: "noRoom",
  4008: "tooFast",
  4010: "unreadable",
  4011: "queueFull",
  4013: "spent",
};

export const openSocket: OpenTransport = (address, token, listener) => new SocketLink(address, token, listener, device);

export class SocketLink implements Transport {
  /** With none, the link is between attempts. */
  #socket: WebSocket | undefined;
  #retiring: WebSocket | undefined;
  #live = false;
  /** Cloudflare refuses every request for the rest of the day. */
  #requestsSpent = false;
  /** The answers that are owed, by the command's id or as "pong". */
  #owed: Map<number | "pong", (reply: Sent | null) => void> = new Map();
  /** From when a tap may give up the connect that is under way. */
  #overdueAt = Number.POSITIVE_INFINITY;
  #lastId = 0;
  #patience = new Patience();
  #scope = new Scope();
  /** The timers of this socket, or of the wait for the next. */
  #attempt = new Scope();
  #cancelDeadline: (() => void) | null = null;
  #connect;
  #listener;
  #device;

  /** @param address a path on this site */
  constructor(address: string, token: string, listener: Listener, device: Device) {
    this.#connect = () => {
      const pass = listener.pass?.();
      return device.openSocket(address, ["sufun.v1", token, ...(pass ? [`pass.${pass}`] : [])]);
    };
    this.#listener = listener;
    this.#device = device;
    const onTap = () => this.#hurry();
    device.watch({ onWake: () => this.#renew(), onLeave: () => this.#hangUp(), onTap }, this.#scope.signal);
    this.#open();
  }

  request(command: Command | GatheringCommand): Promise<Sent | null> {
    const id = ++this.#lastId;
    return new Promise((resolve) =>
      this.#live ? this.#ask(JSON.stringify({ ...command, id }), id, resolve) : resolve(null),
    );
  }

  stop() {
    this.#scope.end();
    this.#hangUp();
  }

  #open() {
    this.#detach()?.close(1000);
    const startedAt = Date.now();
    this.#overdueAt = startedAt + this.#patience.asLastConnect;
    this.#socket = this.#connect();
    this.#socket.onclose = ({ code }) => {
      if (!this.#live && !OUTAGES[code] && !this.#requestsSpent) this.#checkAllowance();
      this.#fail(code);
    };
    this.#socket.onmessage = ({ data }) => {
      if (!this.#live) this.#goLive(Date.now() - startedAt);
      this.#receive(data);
    };
    this.#cancelDeadline = this.#attempt.after(this.#patience.forConnect, () => {
      this.#patience.connectTimedOut();
      this.#fail();
    });
  }

  #goLive(connectTime: number) {
    [this.#live, this.#requestsSpent] = [true, false];
    this.#patience.connectTook(connectTime);
    this.#retiring?.close(1000);
    // Whatever comes in, the server counts as online only those that it hears.
    let hiddenMs = 0;
    this.#attempt.every(PING_MS, () => {
      hiddenMs = this.#device.isHidden() ? hiddenMs + PING_MS : 0;
      if (hiddenMs && this.#listener.isAway?.(hiddenMs)) this.#fail();
      else if (!this.#owed.has("pong")) this.#ask("ping", "pong", () => {});
    });
    // The local runtime takes 10 s to close a socket that has never spoken. Asking for the pass keeps one that came by
    // its code able to come back once the code has closed.
    this.request(this.#listener.pass ? { type: "invite", open: false } : { type: "sync" });
  }

  async #checkAllowance() {
    if (!(await this.#scope.guard(this.#device.areRequestsSpent())) || this.#live) return;
    this.#requestsSpent = true;
    this.#listener.onDown("spent");
  }

  #ask(text: string, answer: number | "pong", onReply: (reply: Sent | null) => void) {
    const sentAt = Date.now();
    const cancel = this.#attempt.after(ROOM_REPLY_MS + this.#patience.forSilence, () => this.#fail());
    this.#owed.set(answer, (reply) => {
      cancel();
      this.#owed.delete(answer);
      // Only a pong times the link alone.
      if (answer === "pong" && this.#live) this.#patience.answerTook(Date.now() - sentAt);
      onReply(reply);
    });
    this.#socket?.send(text);
    this.#awaitLife();
  }

  #awaitLife() {
    if (this.#owed.size) this.#cancelDeadline ??= this.#attempt.after(this.#patience.forSilence, () => this.#fail());
  }

  #receive(data: string) {
    this.#cancelDeadline?.();
    this.#cancelDeadline = null;
    if (data === "pong") {
      this.#patience.retrySoon();
      this.#owed.get(data)?.(null);
    } else {
      const message = JSON.parse(data);
      this.#listener.onMessage(message);
      this.#owed.get(message.id)?.(message);
    }
    this.#awaitLife();
  }

  /** A connect that replaces one which a tap gave up gets its whole time, since the link may only have turned slow. */
  #hurry() {
    const hanging = Boolean(this.#socket);
    if (this.#live || (hanging && Date.now() < this.#overdueAt)) return;
    this.#open();
    if (hanging) this.#overdueAt = Number.POSITIVE_INFINITY;
  }

  /** iOS kills a background socket with no close event, so a page that comes back trusts none. */
  #renew() {
    if (this.#live) {
      const old = this.#detach();
      this.#retiring = old;
      this.#scope.after(RETIRING_MS, () => old?.close(1000));
    }
    this.#patience.retrySoon();
    this.#open();
    this.#listener.onDown("lost");
  }

  #fail(closeCode: number = 0) {
    this.#hangUp();
    const outage = OUTAGES[closeCode] ?? (this.#requestsSpent ? "spent" : "lost");
    const wait = this.#patience.nextRetry(closeCode >= 4000) * (1 - this.#device.random() / 4);
    if (isFinal(outage)) this.stop();
    // Each attempt is a billed request. A hidden page makes none, and tries again on waking.
    else this.#attempt.after(wait, () => this.#device.isHidden() || this.#open());
    this.#listener.onDown(outage);
  }

  /** Stops listening to the socket, and hands it over still open. */
  #detach() {
    const socket = this.#socket;
    this.#attempt.end();
    this.#attempt = new Scope();
    this.#cancelDeadline = null;
    this.#live = false;
    this.#socket = undefined;
    if (socket) socket.onmessage = socket.onclose = null;
    for (const settle of this.#owed.values()) settle(null);
    return socket;
  }

  #hangUp() {
    this.#detach()?.close(1000);
    this.#retiring?.close(1000);
  }
}
