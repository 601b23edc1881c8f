// Stepping through a finished game.
/** @import { View } from "../wire.js" */
/** @import { Room } from "./state.js" */
import { state, update } from "../store.js";
import { send } from "./commands.js";

const STEP_MS = 900;
let timer = 0;

/** @param {Room} room @param {View} view */
export async function openReview(room, { round }) {
  const reply = await send(room, { type: "review", round });
  if (reply?.type === "review" && reply.round === room.view?.round) {
    update(room, { review: { shots: reply.shots, step: 1, playing: false } });
  }
}

/** @type {{ destroy(): void } | undefined} */
let watcher;

/** While a review is open, Android's Back and the Escape key close it, as they do a dialog. @param {Room | null} room */
export function watchForClose(room) {
  if (room?.review && "CloseWatcher" in window) {
    watcher ??= Object.assign(new /** @type {any} */ (window).CloseWatcher(), { onclose: () => closeReview(room) });
  } else {
    watcher?.destroy();
    watcher = undefined;
  }
}

/** @param {Room} room */
export const closeReview = (room) => update(room, { review: null });

/** Goes to a shot, counted from 1, and may play on from there. @param {Room} room @param {number} wanted */
export function seek(room, wanted, playOn = false) {
  clearTimeout(timer);
  const { review } = room;
  if (!review || state.room !== room) return;
  const step = Math.max(1, Math.min(review.shots.length, wanted));
  update(review, { step, playing: playOn && step < review.shots.length });
  if (review.playing) timer = setTimeout(() => room.review === review && seek(room, step + 1, true), STEP_MS);
}
