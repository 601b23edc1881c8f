/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** Keeps the screen on, where the browser allows it. Hiding the page ends the lock. @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted && !document.hidden) {
    // Safari refuses unless there has just been a tap, so a refusal is tried again at the next draw.
    lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}
