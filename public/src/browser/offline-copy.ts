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

/** Plain http has none, and a browser that blocks storage may throw. */
export function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Whether this page may have come from the offline copy. */
export const hasServiceWorker = () => Boolean(serviceWorkers()?.controller);

export const listenToServiceWorker = (onMessage: (text: string) => void) =>
  serviceWorkers()?.addEventListener("message", ({ data }) => onMessage(data));
