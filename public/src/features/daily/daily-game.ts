import { DAILY_ADDRESS, localAddress } from "../../game/address.ts";
import { daysAround, type HuntResult, type PuzzleResult, today } from "../../game/days.ts";
import { summarise } from "../../game/review-summary.ts";
import type { View } from "../../game/view.ts";
import { t } from "../../i18n/words.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { dailyStatus, dayOf, isBegun } from "../../storage/local-games.ts";
import { Puzzle, starsText } from "../puzzle/index.ts";
import { openLocalRoom, type RoomSession } from "../room/index.ts";
import { prepare } from "./calendar.ts";
import { againstPar } from "./phrases.ts";

const WEEKS_LISTED = 4;

/** A day's puzzle, or the plain hunt that it was begun as, and its result. */
export class DailyGame {
  readonly day;
  /** The day had passed when the game was begun. */
  readonly late;
  readonly par;
  readonly room: RoomSession;
  readonly puzzle;
  /** A result shows no fleet until it is asked to, so that a friend who looks on is told nothing. */
  fleetShown = false;
  daysListed = 7 * WEEKS_LISTED;
  #reviewing = false;
  #page;
  #services;

  constructor(id: string, page: Page, services: Services) {
    prepare(services.games, id);
    const { late = false, par = 0 } = services.games.find(id) ?? {};
    this.day = dayOf(id);
    this.late = late;
    this.par = par;
    this.#page = page;
    this.#services = services;
    this.room = openLocalRoom({ id, seat: "host" }, page, services, (view) => this.#saveResult(view));
    this.puzzle = new Puzzle(this.room, page, services);
  }

  /** A day that has both kinds of result has its puzzle's first. */
  get results() {
    return [...this.#services.puzzles.all, ...this.#services.days.all];
  }

  get status() {
    return dailyStatus(this.#services);
  }

  toggleFleet() {
    this.fleetShown = !this.fleetShown;
    this.#page.redraw();
  }

  listMoreDays() {
    this.daysListed += 7 * WEEKS_LISTED;
    this.#page.redraw();
  }

  /** A board that was only looked at gives way to the new day's at midnight. Returns whether it did. */
  leaveIfOutdated() {
    if (this.late || this.day === today() || !this.room.view) return false;
    if (this.room.pending || isBegun(this.#services.games.find(this.room.code))) return false;
    this.#page.go(DAILY_ADDRESS, { replace: true });
    return true;
  }

  resultOf(view: View): PuzzleResult | HuntResult {
    const { puzzle, par } = this;
    const day = { id: this.day, late: this.late || !daysAround(today()).includes(this.day) || undefined };
    if (puzzle.clues) return { ...day, stars: puzzle.stars(view), seconds: puzzle.seconds };
    return { ...day, shots: view.host.shots.length, par, skill: this.#services.days.find(this.day)?.skill };
  }

  /** A day's first result is the only one that is kept. */
  #saveResult(view: View) {
    const { days, puzzles } = this.#services;
    this.puzzle.saveTime();
    const result = this.resultOf(view);
    if ("stars" in result && !puzzles.find(this.day)) puzzles.put(result);
    if ("shots" in result && !days.find(this.day)) days.put(result);
    if (this.room.view?.to_move)
      this.#page.announce("stars" in result ? starsText(result.stars) : t(...againstPar(result)));
    // A reload of `/daily` would now open another day's.
    if (this.day !== today()) this.#page.replaceAddress(localAddress(this.room.code));
    if ("shots" in result && result.skill === undefined) this.#measureSkill(view);
  }

  async #measureSkill({ round }: View) {
    if (this.#reviewing) return;
    this.#reviewing = true;
    const reply = await this.room.request({ type: "review", round });
    this.#reviewing = false;
    if (reply?.type !== "review") return;
    this.#services.days.update(this.day, { skill: summarise(reply.shots, "host")?.skill ?? undefined });
    this.#page.redraw();
  }
}
