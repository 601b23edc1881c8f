// All that a session is given. It reaches no storage, socket or document but through these, so it runs under Node.

import type { Cue } from "./browser/sound.ts";
import type { Matter } from "./features/room/seats/seat-alerts.ts";
import type { Problem } from "./i18n/problems.ts";
import type { Phrase } from "./i18n/words.ts";
import type { engine } from "./net/engine.ts";
import type { OpenTransport } from "./net/transport.ts";
import type { Shelves } from "./storage/local-games.ts";
import type { Passes } from "./storage/passes.ts";
import type { HeldSeats } from "./storage/saved-seats.ts";
import type { Settings } from "./storage/settings.ts";
import type { Memory } from "./storage/stores.ts";

/** News is `lasting` if the next shot must not take it away. */
export type Notice = Problem | { kind: "news"; phrase: Phrase; lasting?: boolean };

/** The way to the player. */
export interface Shell {
  settings: Readonly<Settings>;
  /** Whether the page is in front. */
  visible: boolean;
  /** At once, so that a tap shows in its own frame. */
  redraw: () => void;
  /** Shows it for a moment, and announces it. */
  toast: (notice: Notice) => void;
  /** For screen readers only. */
  announce: (text: string) => void;
  forgetAnnouncements: () => void;
  /** Runs it once what is being drawn has reached the screen. */
  whenSeen: (action: () => void) => void;
  play: (cue: Cue, afterMs?: number) => void;
  /** Opens its dialog, unless another is open. */
  raise: (matter: Matter) => void;
  /** Closes whichever is open. */
  showDialog: (kind: null) => void;
  /** Says that the code at this address is a gathering's. */
  takeUpGathering: () => void;
  saveSettings: (changes: Partial<Settings>) => void;
  go: (address: string, how?: { replace?: boolean }) => void;
  /** Goes to a room or a gathering with that token. */
  resume: (held: { code: string; token: string }) => void;
  /** Has a reload lead here, and changes nothing else. */
  readdress: (address: string) => void;
  /** Adds it to the address, if that names this code. */
  showPass: (code: string, pass: string) => void;
  /** Says that the server may be newer than the page. */
  suspectUpdate: () => void;
}

/** The way to the server, and to what the browser keeps. */
export interface Services {
  /** Stands in for a socket, whose code home does not load. */
  openTransport?: OpenTransport;
  /** Gives null if no answer came. */
  post: (path: string, body: object, signal: AbortSignal) => Promise<any>;
  /** The same, for a GET. */
  look: (path: string, token: string, pass: string | null, signal: AbortSignal) => Promise<any>;
  /** Gives the address of its picture. */
  fetchQr: (code: string, pass: string | null) => Promise<string | null>;
  /** The same, for a private link. */
  fetchPrivateQr: (code: string, token: string) => Promise<string | null>;
  /** Yes once in this browser's life. */
  offerCarry: () => boolean;
  seats: HeldSeats;
  passes: Pick<Passes, "find" | "offer" | "remember">;
  /** This tab's own. */
  tab: Memory;
  /** Shared by its tabs. */
  browser: Memory;
  /** Runs the games that need no server. */
  engine: typeof engine;
  /** Those games. */
  games: Shelves["games"];
  /** The daily sea's results. */
  days: Shelves["days"];
  /** The rounds won and lost against each level. */
  records: Shelves["records"];
}
