// What a link needs of the browser: its sockets, and word of waking, leaving and taps.
import { isRequestLimitReached } from "./http.ts";

type Watcher = { onWake: () => void; onLeave: () => void; onTap: () => void };

export const host = {
  openSocket: (path: string, protocols: string[]) =>
    new WebSocket(location.origin.replace("http", "ws") + path, protocols),
  isHidden: () => document.hidden,
  random: Math.random,
  isRequestLimitReached,

  watch({ onWake, onLeave, onTap }: Watcher, signal: AbortSignal) {
    document.addEventListener("visibilitychange", () => document.hidden || onWake(), { signal });
    addEventListener("online", () => document.hidden || onWake(), { signal });
    // The page's first showing is no waking. Safari may not mark a later one as persisted, so it is known by the leaving.
    let left = false;
    addEventListener("pageshow", ({ persisted }) => (persisted || left) && onWake(), { signal });
    addEventListener(
      "pagehide",
      () => {
        left = true;
        onLeave();
      },
      { signal },
    );
    addEventListener("pointerdown", onTap, { signal, capture: true });
    addEventListener("keydown", ({ repeat }) => repeat || onTap(), { signal, capture: true });
  },
};

export type SocketHost = typeof host;
