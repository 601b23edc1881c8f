// All that a session is given. It reaches no storage, socket or document but through these, so it runs under Node.
/** @import { Settings } from "./storage/settings.ts" */
/** @import { engine } from "./net/engine.ts" */
/** @import { Cue } from "./browser/sound.ts" */
/** @import { Memory } from "./storage/stores.ts" */
/** @import { Problem } from "./i18n/problems.ts" */
/** @import { Phrase } from "./i18n/words.ts" */
/** @import { HeldSeats } from "./storage/saved-seats.ts" */
/** @import { Matter } from "./features/room/seats/seat-alerts.ts" */
/** @import { Passes } from "./storage/passes.ts" */
/** @import { Shelves } from "./storage/local-games.ts" */
/** @import { OpenTransport } from "./net/transport.ts" */

/** News is `lasting` if the next shot must not take it away. @typedef {Problem | { kind: "news", phrase: Phrase, lasting?: boolean }} Notice */

/**
 * The way to the player.
 * @typedef {object} Shell
 * @property {Readonly<Settings>} settings
 * @property {boolean} visible whether the page is in front
 * @property {() => void} redraw at once, so that a tap shows in its own frame
 * @property {(notice: Notice) => void} toast shows it for a moment, and announces it
 * @property {(text: string) => void} announce for screen readers only
 * @property {() => void} forgetAnnouncements
 * @property {(action: () => void) => void} whenSeen runs it once what is being drawn has reached the screen
 * @property {(cue: Cue, afterMs?: number) => void} play
 * @property {(matter: Matter) => void} raise opens its dialog, unless another is open
 * @property {(kind: null) => void} showDialog closes whichever is open
 * @property {() => void} takeUpGathering says that the code at this address is a gathering's
 * @property {(changes: Partial<Settings>) => void} saveSettings
 * @property {(address: string, how?: { replace?: boolean }) => void} go
 * @property {(held: { code: string, token: string }) => void} resume goes to a room or a gathering with that token
 * @property {(address: string) => void} readdress has a reload lead here, and changes nothing else
 * @property {(code: string, pass: string) => void} showPass adds it to the address, if that names this code
 * @property {() => void} suspectUpdate says that the server may be newer than the page
 */

/**
 * The way to the server, and to what the browser keeps.
 * @typedef {object} Services
 * @property {OpenTransport} [openTransport] stands in for a socket, whose code home does not load
 * @property {(path: string, body: object, signal: AbortSignal) => Promise<any>} post gives null if no answer came
 * @property {(path: string, token: string, pass: string | null, signal: AbortSignal) => Promise<any>} look the same, for a GET
 * @property {(code: string, pass: string | null) => Promise<string | null>} fetchQr gives the address of its picture
 * @property {(code: string, token: string) => Promise<string | null>} fetchPrivateQr the same, for a private link
 * @property {() => boolean} offerCarry yes once in this browser's life
 * @property {HeldSeats} seats
 * @property {Pick<Passes, "find" | "offer" | "remember">} passes
 * @property {Memory} tab this tab's own
 * @property {Memory} browser shared by its tabs
 * @property {typeof engine} engine runs the games that need no server
 * @property {Shelves["games"]} games those games
 * @property {Shelves["days"]} days the daily sea's results
 * @property {Shelves["records"]} records the rounds won and lost against each level
 */

export {};
