// How features reach the network and the browser's storage. main.ts passes the real ones, and tests pass fakes.

import type { Push } from "../browser/push.ts";
import type { Engine } from "../net/engine.ts";
import type { Http } from "../net/http.ts";
import type { OpenTransport } from "../net/transport.ts";
import type { HistoryLists } from "../storage/history.ts";
import type { LocalLists } from "../storage/local-games.ts";
import type { Passes } from "../storage/passes.ts";
import type { SavedSeats } from "../storage/saved-seats.ts";
import type { KeyValueStore } from "../storage/stores.ts";

export interface Services extends LocalLists, HistoryLists {
  http: Http;
  /** Replaces the WebSocket. It is optional so that home does not load the socket's code. */
  openTransport?: OpenTransport;
  /** Replaces the browser's Web Push. It is optional for the same reason. */
  push?: Push;
  engine: Engine;
  seats: SavedSeats;
  passes: Pick<Passes, "find" | "offer" | "remember">;
  /** Storage for this tab alone. */
  tab: KeyValueStore;
  /** Storage that all tabs share. */
  browser: KeyValueStore;
}
