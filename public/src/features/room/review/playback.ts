// Moving through a review, shot by shot.

import type { Exercise, ReviewedShot } from "../../../game/review-summary.ts";
import type { View } from "../../../game/view.ts";

export const REVIEW_STEP_MS = 900;

/** `step` is the shot on screen, counted from 1. */
export type Review = { view: View; shots: ReviewedShot[]; step: number; playing: boolean; exercise?: Exercise | null };

export interface ReviewControls {
  seek(step: number, playOn?: boolean): void;
  setExercise(exercise: Exercise | null): void;
  closeReview(): void;
}

/** Goes to the nearest shot that exists. Playing stops at the last. */
export function atStep<R extends Review>(review: R, wanted: number, playOn: boolean): R {
  const step = Math.max(1, Math.min(review.shots.length, wanted));
  return { ...review, step, playing: playOn && step < review.shots.length };
}

/** What Back closes while a review is open, topmost first. */
export const reviewLayers = (controls: ReviewControls, { exercise }: Review) => [
  ...(exercise ? [() => controls.setExercise(null)] : []),
  () => controls.closeReview(),
];
