// What a session needs of whatever carries its messages.
/** @import { Command, GatheringCommand } from "../protocol.ts" */
/** @import { Sent } from "../game/decode.ts" */

/** Why a transport is down. @typedef {"lost" | "unreadable" | "tooFast" | "queueFull" | "spent" | FinalOutage} Outage */
/** @typedef {"noRoom" | "seatCrowded" | "galleryCrowded"} FinalOutage */

/** Coming back unasked would only push out another socket, or fail again. @param {Outage} outage @returns {outage is FinalOutage} */
export const isFinal = (outage) => outage === "noRoom" || outage === "seatCrowded" || outage === "galleryCrowded";

/**
 * @typedef {object} Listener
 * @property {(message: Sent) => void} onMessage
 * @property {(outage: Outage) => void} onDown
 * @property {() => string | null} [pass] for a room or a gathering: the pass to offer at each connect, once it is known
 * @property {(hiddenMs: number) => boolean} [isAway] a hidden page that says yes goes offline until it is back in front
 */

/**
 * It comes back by itself from any outage that is not final, and each time begins with a whole state.
 * @typedef {object} Transport
 * @property {(command: Command | GatheringCommand) => Promise<Sent | null>} request Resolves with the reply, after the
 *   listener has had it, or with null if the transport is or goes down. Nothing is queued or sent again:
 *   the next state says what happened.
 * @property {() => void} stop The listener hears nothing after this.
 */

/** It tells the listener nothing before it has returned. @typedef {(address: string, token: string, listener: Listener) => Transport} OpenTransport */
