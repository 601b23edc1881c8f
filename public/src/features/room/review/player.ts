import type { Scope } from "../../../browser/scope.ts";
import type { Exercise, ReviewedShot } from "../../../game/review-summary.ts";
import type { View } from "../../../game/view.ts";
import type { Page } from "../../../ports/page.ts";
import { atStep, REVIEW_STEP_MS, type Review, type ReviewControls } from "./playback.ts";

/** Holds and plays a review that is not a stage of a room. */
export class ReviewPlayer implements ReviewControls {
  review: Review | null = null;
  #cancelStep = () => {};
  #scope;
  #page;

  constructor(scope: Scope, page: Pick<Page, "redraw">) {
    this.#scope = scope;
    this.#page = page;
  }

  open(view: View, shots: ReviewedShot[]) {
    this.review = { view, shots, step: 1, playing: false };
    this.#page.redraw();
  }

  closeReview() {
    this.review = null;
    this.#page.redraw();
  }

  setExercise(exercise: Exercise | null) {
    this.review &&= { ...this.review, exercise, playing: false };
    this.#page.redraw();
  }

  seek(step: number, playOn = false) {
    this.#cancelStep();
    this.review &&= atStep(this.review, step, playOn);
    this.#page.redraw();
    this.#cancelStep = this.#scope.after(REVIEW_STEP_MS, () => {
      if (this.review?.playing) this.seek(this.review.step + 1, true);
    });
  }
}
