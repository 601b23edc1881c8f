import { trustedScript } from "./worker.ts";

/** The first screen's own files, and whatever the player taps first, come before it. */
const SETTLING_MS = 2000;

/** Safari has no `requestIdleCallback`. */
const whenIdle = (action: () => void) =>
  setTimeout(() => (globalThis.requestIdleCallback ?? setTimeout)(action), SETTLING_MS);

/**
 * Has the site kept for when there is no network.
 * @param otherwise for where that cannot be, as on plain http or with no room
 */
export function registerServiceWorker(otherwise: () => void) {
  whenIdle(async () => {
    try {
      const worker = (await navigator.serviceWorker.register(trustedScript("/sw.js")))?.installing;
      worker?.addEventListener("statechange", () => worker.state === "redundant" && otherwise());
    } catch {
      otherwise();
    }
  });
}

/** Whether this page may have come from that copy. */
export function hasServiceWorker() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}
