// Shows the server's notices, and opens the game of one that is tapped.

import { readShared, updateWaiting } from "../browser/notice-state.ts";
import { roomAddress } from "../game/address.ts";
import type { Notice } from "../protocol.ts";
import { wordNotice } from "./notice-text.ts";

const worker = globalThis as unknown as ServiceWorkerGlobalScope;

/** A browser ends the subscription of a site whose push shows nothing, so every push is shown. */
async function show(notice: Notice) {
  const { title, ...options } = wordNotice(notice, await readShared("language"));
  // With its game's tag, it replaces that game's last notice. Without `renotify` it would do so in silence.
  const replacing = { tag: notice.code, renotify: true };
  await worker.registration.showNotification(title, { ...options, ...replacing, icon: "/img/icon-192.png" });
  await updateWaiting((codes) => [...codes, notice.code]);
}

/** A page that is open goes to the game itself, which is quicker than loading and leaves no second tab. */
async function open(code: string) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find(({ url }) => new URL(url).pathname.endsWith(`/${code}`)) ?? pages[0];
  if (!page) return worker.clients.openWindow(roomAddress(code));
  page.postMessage(code);
  return page.focus();
}

worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.tag));
});
