// The browser's side of Web Push. Tests pass a fake.

import { pushSupport } from "./push-support.ts";

/** The service worker starts once it has saved the whole site, which may never happen. */
const WORKER_TIMEOUT_MS = 30_000;

async function pushManager() {
  const tooLate = new Promise<never>((_, reject) => setTimeout(reject, WORKER_TIMEOUT_MS));
  return (await Promise.race([navigator.serviceWorker.ready, tooLate])).pushManager;
}

export const browserPush = {
  support: pushSupport,
  isAllowed: () => pushSupport() === "yes" && Notification.permission === "granted",
  /** Call this during a tap, or Safari refuses. Resolves with whether the player agreed. */
  ask: async () => (await Notification.requestPermission()) === "granted",

  /** This browser's subscription, which is made if there is none. Null if that fails. */
  async subscribe(fetchKey: () => Promise<string | undefined>): Promise<PushSubscriptionJSON | null> {
    try {
      const manager = await pushManager();
      const existing = await manager.getSubscription();
      if (existing) return existing.toJSON();
      const applicationServerKey = await fetchKey();
      return applicationServerKey
        ? (await manager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON()
        : null;
    } catch {
      return null;
    }
  },

  unsubscribe: () =>
    pushManager()
      .then(async (manager) => (await manager.getSubscription())?.unsubscribe())
      .catch(() => false),
};

export type Push = typeof browserPush;
