// The page's audio output. The sounds themselves load with the first game.

export let audio: AudioContext | undefined;

/** Browsers start audio only from a tap or a key, and iOS suspends it again with the screen. */
export function unlockSound() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
