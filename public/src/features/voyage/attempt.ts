import { costliestMistake, type Mistake } from "../../game/mistakes.ts";
import { type Rank, rankFor } from "../../game/ranks.ts";
import type { View } from "../../game/view.ts";
import { t } from "../../i18n/words.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { storeInGame, voyageStars } from "../../storage/local-games.ts";
import { MAX_STARS, Puzzle, starsText } from "../puzzle/index.ts";
import { openLocalRoom, type RoomSession } from "../room/index.ts";
import { INTRODUCED, openTask } from "./navigation.ts";
import { captainOf, gameIdOf, starsOf, starsWon, type Task } from "./tasks.ts";

/** One try at a task, and what came of it. */
export class Attempt {
  readonly task;
  readonly room: RoomSession;
  readonly puzzle;
  introduced;
  /** The rank that this try has just earned. */
  promotion: Rank | undefined;
  /** What cost most, by the review. It is null if nothing did, and undefined until the review has come. */
  mistake: Mistake | null | undefined;
  #reviewing = false;
  #page;
  #services;

  constructor(task: Task, page: Page, services: Services) {
    const id = gameIdOf(task);
    this.task = task;
    this.#page = page;
    this.#services = services;
    this.introduced = Boolean(storeInGame(services.games, id).read(INTRODUCED));
    this.room = openLocalRoom({ id, seat: "host" }, page, services, (view) => this.#onResult(view));
    this.puzzle = new Puzzle(this.room, page, services);
  }

  stars(view: View) {
    return this.puzzle.clues ? this.puzzle.stars(view) : starsWon(this.task, view);
  }

  finishIntroduction() {
    this.introduced = true;
    storeInGame(this.#services.games, this.room.code).write(INTRODUCED, true);
    this.#page.redraw();
  }

  /** Opens another task, or this one again, in this one's place. */
  open(task: Task) {
    // Its last notes must not land on the new try.
    this.puzzle.saveTime();
    openTask(this.#page, this.#services, task, { replace: true, again: task === this.task });
  }

  #onResult(view: View) {
    const [stars, { voyage }, rank] = [this.stars(view), this.#services, rankFor(voyageStars(this.#services))];
    if (stars > starsOf(voyage.all, this.task)) voyage.put({ id: this.task.id, stars });
    const now = rankFor(voyageStars(this.#services));
    if (now !== rank) this.promotion = now;
    if (this.room.view?.to_move) this.#page.announce(starsText(stars));
    if (now && now !== rank) this.#page.announce(t("voyage.promoted", { rank: t(`rank.${now}`) }));
    // A puzzle and a captain have advice of their own.
    const needsReview = stars < MAX_STARS && view.ending === "sunk" && !this.puzzle.clues && !captainOf(this.task);
    if (needsReview) this.#review(view);
  }

  async #review(view: View) {
    if (this.#reviewing) return;
    this.#reviewing = true;
    const reply = await this.room.request({ type: "review", round: view.round });
    if (reply?.type !== "review") return;
    this.mistake = costliestMistake(view, reply.shots) ?? null;
    this.#page.redraw();
  }
}
