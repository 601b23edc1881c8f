// What the socket transport needs of the browser. Tests pass a fake.
import { isRequestLimitReached } from "./http.ts";

type PageListener = { onWake: () => void; onHide: () => void; onLeave: () => void; onTap: () => void };

export const host = {
  openSocket: (path: string, protocols: string[]) =>
    new WebSocket(location.origin.replace("http", "ws") + path, protocols),
  isHidden: () => document.hidden,
  random: Math.random,
  isRequestLimitReached,

  watch({ onWake, onHide, onLeave, onTap }: PageListener, signal: AbortSignal) {
    document.addEventListener("visibilitychange", () => (document.hidden ? onHide() : onWake()), { signal });
    addEventListener("online", () => document.hidden || onWake(), { signal });
    // The first `pageshow` is not a wake. Safari may not mark a later one as persisted, so `pagehide` is tracked too.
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
