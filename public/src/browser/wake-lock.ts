/** A browser that lets go of the lock at once, as in battery saving, must not be asked in a tight loop. */
const RETRY_MS = 1000;

let wanted = false;
let lock: Promise<WakeLockSentinel | undefined> | undefined;

function requestLock() {
  const request = navigator.wakeLock?.request("screen").catch(() => {
    // Safari refuses unless there has just been a tap, so a refusal is tried again at the next draw.
    if (lock === request) lock = undefined;
    return undefined;
  });
  request?.then((held) =>
    held?.addEventListener("release", () => {
      if (lock !== request) return;
      lock = undefined;
      setTimeout(() => keepAwake(wanted), RETRY_MS);
    }),
  );
  return request;
}

/** Keeps the screen on, where the browser allows it (never on plain http). The lock may be released at any time. */
export function keepAwake(awake: boolean) {
  wanted = awake;
  if (wanted && !document.hidden) lock ??= requestLock();
  else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}
