// What a session needs of whatever carries its messages.

import type { Sent } from "../game/decode.ts";
import type { Command, GatheringCommand } from "../protocol.ts";

/** Why a transport is down. */
export type Outage = "lost" | "unreadable" | "tooFast" | "queueFull" | "spent" | FinalOutage;
export type FinalOutage = "noRoom" | "seatCrowded" | "galleryCrowded";

/** Coming back unasked would only push out another socket, or fail again. */
export const isFinal = (outage: Outage): outage is FinalOutage =>
  outage === "noRoom" || outage === "seatCrowded" || outage === "galleryCrowded";

export interface Listener {
  onMessage: (message: Sent) => void;
  onDown: (outage: Outage) => void;
  /** For a room or a gathering: the pass to offer at each connect, once it is known. */
  pass?: () => string | null;
  /** A hidden page that says yes goes offline until it is back in front. */
  isAway?: (hiddenMs: number) => boolean;
}

/** It comes back by itself from any outage that is not final, and each time begins with a whole state. */
export interface Transport {
  /** Resolves with the reply, after the listener has had it, or with null if the transport is or goes down. Nothing is queued or sent again: the next state says what happened. */
  request: (command: Command | GatheringCommand) => Promise<Sent | null>;
  /** The listener hears nothing after this. */
  stop: () => void;
}

/** It tells the listener nothing before it has returned. */
export type OpenTransport = (address: string, token: string, listener: Listener) => Transport;
