import { updateWaiting, writeShared } from "../../browser/notice-state.ts";
import { serviceWorkers } from "../../browser/offline-copy.ts";
import type { Page } from "../../ports/page.ts";

let lastUpdate = "";

async function closeNotices(code: string) {
  const shown = await (await serviceWorkers()?.getRegistration())?.getNotifications({ tag: code });
  for (const notice of shown ?? []) notice.close();
}

/**
 * Call this at each draw. It gives the service worker the language, and takes the game on screen off the badge.
 * `waiting` replaces the games that the badge counts.
 */
export function updateWorker(
  { settings: { language }, visible }: Page,
  codeOnScreen: string | null,
  waiting?: string[],
) {
  const update = [language, visible, codeOnScreen, waiting].join(" ") + Boolean(waiting);
  if (update === lastUpdate) return;
  lastUpdate = update;
  if (!visible) return;
  writeShared("language", language);
  updateWaiting((codes) => (waiting ?? codes).filter((code) => code !== codeOnScreen));
  if (codeOnScreen) closeNotices(codeOnScreen).catch(() => {});
}
