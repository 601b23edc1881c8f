import { DAILY_ADDRESS, localAddress } from "../../game/address.ts";
import { daysAround, today } from "../../game/days.ts";
import { summarise } from "../../game/review-summary.ts";
import type { View } from "../../game/view.ts";
import { againstPar } from "../../i18n/daily-phrases.ts";
import { t } from "../../i18n/words.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { dailyId, dayOf, type LocalLists } from "../../storage/local-games.ts";
import { openLocalRoom, type RoomSession } from "../room/index.ts";

/** The game that `/daily` opens. A game that was under way at midnight comes first, until today's is begun. */
export function dailyToPlay(games: LocalLists["games"]) {
  const [todays, near] = [dailyId(today()), daysAround(today()).map(dailyId)];
  const begun = games.all.find(({ id, card }) => near.includes(id) && card?.shots && !card.over);
  return begun && !games.find(todays)?.card?.shots ? begun.id : todays;
}

/** Always today's sea, whereas `/daily` may lead back to another day's. */
export const todaysAddress = () => localAddress(dailyId(today()));

/** A day's sea: one try at a hunt, and its result. */
export class DailyGame {
  readonly day;
  readonly room: RoomSession;
  #reviewing = false;
  #par = 0;
  #page;
  #services;

  constructor(id: string, page: Page, services: Services) {
    this.day = dayOf(id);
    this.#page = page;
    this.#services = services;
    // An address must not open a day that has gone, or one to come.
    if (this.day === today() && !services.games.find(id))
      services.games.put({ id, row: "", setup: { daily: { day: this.day } }, seenAt: Date.now() });
    this.room = openLocalRoom({ id, seat: "host" }, page, services, (view) => this.#saveResult(view));
  }

  get par() {
    this.#par ||= this.#services.games.find(this.room.code)?.par ?? 0;
    return this.#par;
  }

  get results() {
    return this.#services.days.all;
  }

  /** This also runs when the tab wakes. By then, a sea that was only looked at may be yesterday's. */
  onStorageChange() {
    if (this.room.view?.turn === 1 && this.day !== today()) this.#page.go(DAILY_ADDRESS, { replace: true });
    else this.room.onStorageChange();
  }

  /** A day's first result is its only one. */
  async #saveResult({ host, round }: View) {
    const { days } = this.#services;
    if (!days.find(this.day)) {
      days.put({ id: this.day, shots: host.shots.length, par: this.par });
      this.#page.announce(t(...againstPar(host.shots.length, this.par)));
    }
    // A reload of `/daily` would now open another day's.
    if (this.day !== today()) this.#page.replaceAddress(localAddress(this.room.code));
    if (this.#reviewing || days.find(this.day)?.skill !== undefined) return;
    this.#reviewing = true;
    const reply = await this.room.request({ type: "review", round });
    this.#reviewing = false;
    if (reply?.type !== "review") return;
    days.update(this.day, { skill: summarise(reply.shots, "host")?.skill ?? undefined });
    this.#page.redraw();
  }
}
