/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** Keeps the screen on, where the browser allows it. Hiding the page ends the lock. @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}
