import { Scope } from "../../browser/scope.ts";
import { summarise } from "../../game/review-summary.ts";
import type { GameResult } from "../../game/rivals.ts";
import { nearSeat } from "../../game/view.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { latestFirst } from "../../storage/history.ts";
import { GameCreator } from "../new-game/index.ts";
import { ReviewPlayer } from "../room/index.ts";
import { reviewOf } from "./saved-review.ts";

export const SKILL_GAMES = 20;
const PAGE_OF_GAMES = 20;

/** One visit to the history. */
export class GameHistory {
  /** The name of the rival whose games alone are listed. */
  rival: string | null = null;
  listed = PAGE_OF_GAMES;
  /** The id of the game whose review is being worked out. */
  opening: string | null = null;
  readonly creator;
  readonly reviewer;
  #scope = new Scope();
  #page;
  #services;

  constructor(page: Page, services: Services) {
    this.reviewer = new ReviewPlayer(this.#scope, page);
    this.#page = page;
    this.#services = services;
    this.creator = new GameCreator(page, services);
  }

  get results() {
    return latestFirst(this.#services.results.all);
  }

  /** The ids of the games that can still be reviewed. */
  get reviewable() {
    return new Set(this.#services.reviews.all.map(({ id }) => id));
  }

  showRival(name: string | null) {
    [this.rival, this.listed] = [name, PAGE_OF_GAMES];
    this.#page.redraw();
  }

  listMore() {
    this.listed += PAGE_OF_GAMES;
    this.#page.redraw();
  }

  /** Reviews the latest games that have no skill yet. Each is stored, so it is worked out once. */
  async measureSkill() {
    for (const result of this.results.slice(0, SKILL_GAMES).filter(({ skill }) => skill === undefined)) {
      const review = await this.#review(result);
      if (!review && !this.#services.engine.canRun()) return;
      const skill = review && summarise(review.shots, nearSeat(review.view))?.skill;
      this.#services.results.update(result.id, { skill: skill ?? null });
      this.#page.redraw();
    }
  }

  async open(result: GameResult) {
    this.opening = result.id;
    this.#page.redraw();
    const review = await this.#review(result);
    if (this.opening !== result.id) return;
    this.opening = null;
    if (review) this.reviewer.open(review.view, review.shots);
    else
      this.#page.toast(
        this.#services.engine.canRun() ? { kind: "news", phrase: ["rivals.unreadable"] } : { kind: "noEngine" },
      );
  }

  end() {
    this.#scope.end();
    this.creator.end();
  }

  async #review({ id, won }: GameResult) {
    const saved = this.#services.reviews.find(id);
    return saved && this.#scope.guard(reviewOf(this.#services.engine, saved, won));
  }
}
