import { trustedScript } from "./worker.ts";

/** The first screen's files, and those for the player's first tap, download before the offline copy. */
const DELAY_MS = 2000;

/** Safari has no `requestIdleCallback`. */
const whenIdle = (action: () => void) =>
  setTimeout(() => (globalThis.requestIdleCallback ?? setTimeout)(action), DELAY_MS);

/** Installs the offline copy once the page is idle. `otherwise` runs if that fails, as on plain http or a full disk. */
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

/** Whether this page may have come from the offline copy. */
export function hasServiceWorker() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}
