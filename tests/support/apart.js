// Helpers for games between friends who are not online together.
import { GUEST_FLEET, HOST_FLEET, joinRoom, openRoom } from "../../scripts/harness/client.js";

/** Five cells of water in both fleets, for each long turn. */
export const MISSES = [6, 7].map((row) => [..."BCDEF"].map((column) => column + row));

export async function fireAll(player, cells) {
  for (const at of cells) await player.fire(at);
}

/** A battle before the first shot, in which the host and the guest have these names. */
export async function battleBetween(url, [name, rival], options) {
  const host = await openRoom(url, { name, ...options });
  const guest = await joinRoom(url, host.code, rival);
  await host.act("lock", { fleet: HOST_FLEET });
  await guest.act("lock", { fleet: GUEST_FLEET });
  return { host, guest };
}

/** Plays a short game that the host wins or loses, and has the phone see it as the host. */
export async function finishGame(phone, names, { wins = true, cells = ["A1", "B1", "C6"], ...options } = {}) {
  const { host, guest } = await battleBetween(phone.url, names, options);
  for (const at of cells) for (const player of [host, guest]) await player.fire(at);
  await (wins ? guest : host).act("resign");
  await phone.takeSeat(host, "end");
  return { host, guest };
}

/** Makes the browser one that has been here before. Call it before the first page loads. */
export const asReturning = ({ page }) =>
  page.context().addInitScript(() => location.host && localStorage.setItem("sufun:firstVisit", "1"));

/** Stands in for the browser's push service, which cannot be reached. The subscription outlasts a reload. */
export const stubSubscription = ({ page }, subscription) =>
  page.context().addInitScript((json) => {
    const made = { toJSON: () => json, unsubscribe: async () => localStorage.removeItem("subscribedWith") };
    PushManager.prototype.getSubscription = async () => (localStorage.subscribedWith ? made : null);
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      localStorage.subscribedWith = applicationServerKey;
      return made;
    };
  }, subscription);

/** What Safari on an iPhone has, outside the home screen. */
export const asIphoneSafari = ({ page }) =>
  page.context().addInitScript(() => {
    delete window.PushManager;
    navigator.standalone = false;
  });

/** The headless shell says that notifications are denied, and has no prompt. */
export const stubPermission = ({ page }, permission) =>
  page.context().addInitScript((value) => Object.defineProperty(Notification, "permission", { value }), permission);
