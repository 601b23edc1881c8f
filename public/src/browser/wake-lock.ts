/** A browser that lets go of the lock at once, as in battery saving, must not be asked in a tight loop. */
const RETAKE_MS = 1000;

let wanted = false;
let lock: Promise<WakeLockSentinel | undefined> | undefined;

function take() {
  const request = navigator.wakeLock?.request("screen").catch(() => {
    // Safari refuses unless there has just been a tap, so a refusal is tried again at the next draw.
    if (lock === request) lock = undefined;
    return undefined;
  });
  request?.then((held) =>
    held?.addEventListener("release", () => {
      if (lock !== request) return;
      lock = undefined;
      setTimeout(() => keepAwake(wanted), RETAKE_MS);
    }),
  );
  return request;
}

/** Keeps the screen on, where the browser allows it. A browser may end the lock at any time. */
export function keepAwake(awake: boolean) {
  wanted = awake;
  if (wanted && !document.hidden) lock ??= take();
  else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}
