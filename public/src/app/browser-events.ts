// Passes on the browser's events that concern the whole page.

import { unlockSound } from "../browser/audio.ts";
import { listenToServiceWorker } from "../browser/offline-copy.ts";
import { roomAddress } from "../game/address.ts";
import type { Page } from "../ports/page.ts";
import type { Services } from "../ports/services.ts";
import type { SettingsStore } from "../storage/settings.ts";
import { guardDoubleTaps } from "./double-tap.ts";
import { codeOf, type State } from "./state.ts";

const UPDATE_CHECK_MS = 5 * 60 * 1000;

/** Checks the key's position as well as its letter, since an Arabic keyboard has no R. */
function isRotateKey({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent) {
  const isR = key?.toLowerCase() === "r" || (code === "KeyR" && !/^[a-z]$/i.test(key));
  return isR && !ctrlKey && !metaKey && !altKey;
}

export function listenToBrowser(
  page: Page,
  { seats, tab }: Services,
  container: HTMLElement,
  state: () => State,
  settings: SettingsStore,
) {
  function onStorageChange() {
    settings.onStorageChange();
    state().controller.onStorageChange?.();
    state().search?.onStorageChange();
  }

  guardDoubleTaps(container);
  container.addEventListener("click", (tap) => state().controller.onTap?.(tap), { capture: true });
  addEventListener("keydown", (event) => isRotateKey(event) && !state().dialog && state().controller.onRotateKey?.());
  for (const gesture of ["pointerup", "keydown"])
    addEventListener(gesture, () => page.settings.sound && unlockSound(), { capture: true });

  addEventListener("storage", ({ key }) => {
    onStorageChange();
    // Another tab writes its seat at every sync, which is no reason to draw.
    if (!key?.endsWith("seats")) page.redraw();
  });
  document.addEventListener("visibilitychange", () => {
    if (page.visible) {
      page.checkForUpdate();
      state().controller.onWake?.();
      // A page that the browser had frozen gets no storage events.
      onStorageChange();
      state().search?.wake();
    } else state().controller.onHide?.();
    page.redraw();
  });
  addEventListener("online", () => state().controller.onWake?.());
  for (const change of ["online", "offline"]) addEventListener(change, () => page.redraw());

  // The player has tapped a notice.
  listenToServiceWorker((code) => {
    if (code === codeOf(state())) return;
    const seat = seats.oneInEachRoom(tab).find((saved) => saved.code === code);
    if (seat) page.resume(seat);
    else page.go(roomAddress(code));
  });

  setInterval(() => {
    if (!page.visible) return;
    page.checkForUpdate();
    // The date may have changed.
    page.redraw();
  }, UPDATE_CHECK_MS);
}
