// What carries messages: a WebSocket to the server, or the engine on this device.

import type { Command, PartyCommand, Seat } from "../protocol.ts";
import type { WireMessage } from "./decode.ts";

/** Why a transport is down. */
export type Outage = "lost" | "unreadable" | "tooFast" | "queueFull" | "spent" | FinalOutage;

const FINAL_OUTAGES = ["noRoom", "seatReplaced", "watcherReplaced", "outdated"] as const;
/** An outage with no automatic reconnect, which would only fail again or push out another socket. */
export type FinalOutage = (typeof FINAL_OUTAGES)[number];

export const isFinal = (outage: Outage | null | undefined): outage is FinalOutage =>
  FINAL_OUTAGES.some((final) => final === outage);

export interface TransportListener {
  onMessage(message: WireMessage): void;
  onDown(outage: Outage): void;
  /** The pass to offer at each connect, once it is known. Only rooms and parties have one. */
  pass?(): string | null;
  /** Asked while the page is hidden. Yes takes it offline until it is back in front. */
  isAway?(hiddenMs: number): boolean;
}

/** A transport reconnects by itself unless the outage is final, and each connection begins with a whole view. */
export interface Transport {
  /**
   * Resolves with the reply, after the listener has had it, or with null if the transport is or goes down. Nothing is
   * queued or retried. `seat` is who acts: a device holds both seats, while the server goes by the token.
   */
  request(command: Command | PartyCommand, seat?: Seat): Promise<WireMessage | null>;
  /** Another tab may have changed a game that is stored on this device. */
  onStorageChange?(): void;
  /** The listener is not called after this. */
  stop(): void;
}

/** Opens a transport. It must not call the listener before it has returned. */
export type OpenTransport = (address: string, token: string, listener: TransportListener) => Transport;
