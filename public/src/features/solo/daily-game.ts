import { daysAround, today } from "../../game/days.ts";
import type { View } from "../../game/decode.ts";
import { summarise } from "../../game/review-summary.ts";
import { t } from "../../i18n/words.ts";
import type { Services, Shell } from "../../ports.ts";
import { addressOf, dailyId, dayOf } from "../../storage/local-games.ts";
import { LocalSession } from "../room/local-session.ts";
import { againstPar } from "./daily-phrases.ts";

/** The try that `/daily` leads to: one that was under way when the date changed, until today's is begun. */
export function dailyToPlay(games: Services["games"]) {
  const [todays, near] = [dailyId(today()), daysAround(today()).map(dailyId)];
  const begun = games.all.find(({ id, card }) => near.includes(id) && card?.shots && !card.over);
  return begun && !games.find(todays)?.card?.shots ? begun.id : todays;
}

/** For a player who is at another day's, to which `/daily` may lead back. */
export const todaysAddress = () => addressOf(dailyId(today()));

/** The one try at a day's sea, and its result among the others. */
export class DailySession extends LocalSession {
  readonly day: string;
  #judging = false;
  #par = 0;
  #shell;
  #services;

  constructor(id: string, shell: Shell, services: Services) {
    const day = dayOf(id);
    async function make() {
      const made = await services.engine.perform({ daily: { day } });
      // Another tab may have come first.
      if (made?.row && made.par && !services.games.find(id))
        services.games.put({ id, row: made.row, par: made.par, seenAt: Date.now() });
      return Boolean(made);
    }
    // An address must not open a day that has gone, or one to come.
    super({ id, seat: "host", make: day === today() ? make : undefined }, shell, services);
    this.day = day;
    this.#shell = shell;
    this.#services = services;
  }

  get par() {
    this.#par ||= this.#services.games.find(this.code)?.par ?? 0;
    return this.#par;
  }

  get results() {
    return this.#services.days.all;
  }

  /** A sea that was only looked at gives way to the new day's. */
  followOtherTabs() {
    if (this.view?.turn === 1 && this.day !== today()) this.#shell.go("/daily", { replace: true });
    else super.followOtherTabs();
  }

  /** A day's first result is its only one. */
  async noteResult({ host, round }: View) {
    const { days } = this.#services;
    if (!days.find(this.day)) {
      days.put({ id: this.day, shots: host.shots.length, par: this.par });
      this.#shell.announce(t(...againstPar(host.shots.length, this.par)));
    }
    // `/daily` now leads to another day's.
    if (this.day !== today()) this.#shell.readdress(addressOf(this.code));
    if (this.#judging || days.find(this.day)?.skill !== undefined) return;
    this.#judging = true;
    const reply = await this.link?.request({ type: "review", round });
    this.#judging = false;
    if (reply?.type !== "review") return;
    days.amend(this.day, { skill: summarise(reply.shots, "host")?.skill ?? undefined });
    this.#shell.redraw();
  }
}
