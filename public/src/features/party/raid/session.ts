import { Scope } from "../../../browser/scope.ts";
import { t } from "../../../i18n/words.ts";
import type { Connection } from "../../../net/connection.ts";
import type { Page } from "../../../ports/page.ts";
import { type Lane, type PartyView, RAID_PAUSE_SECONDS, type Race } from "../../../protocol.ts";
import { countDown, type TimeLeft } from "../../../ui/timer.ts";
import { isSameSea, type OwnHunt } from "../hunt/own-hunt.ts";
import { CallOuts } from "./call-outs.ts";
import { narrateCallOut, narrateStage } from "./narration.ts";
import { isRaid, type RaidParty } from "./standings.ts";

/** The server sends a phone nothing of the others' shots, so one that shows the race asks for it. */
export const POLL_MS = 2500;
/** A class fires dozens of shots a second, and a TV draws them together. */
const DRAW_MS = 100;
/** How long the fleet takes to rise, after which the table moves. */
export const REVEAL_MS = 4000;
/** How long a TV shows each player's award. */
export const AWARD_MS = 4000;
export const LAST_SECONDS = 10;

const stageOf = ({ edition, phase, raid }: RaidParty) => [edition, phase, raid.number, raid.stage].join();

/** What a raid's screens need besides the party's view: the race, the time left and the pace of the show. */
export class RaidSession {
  /** A TV has every lane, and a player only the leaders' and their own. */
  lanes: Lane[] = [];
  /** From the last reply to a player. */
  progress: Pick<Race, "place" | "hunting"> | null = null;
  /** Null while no time is running. */
  left: TimeLeft | null = null;
  /** False while the fleet rises, and the table is still as it was before that sea. */
  tableMoved = true;
  /** Counts up while the podium shows, to give each award its turn. */
  awardsShown = 0;
  readonly callOuts;
  #view: RaidParty | null = null;
  /** The timers of this sea, pause or podium. */
  #stage = new Scope();
  #stopCounting = () => {};
  #drawIsDue = false;
  #scope;
  #page;
  #connection;
  #ownHunt;

  constructor(scope: Scope, page: Page, connection: Pick<Connection, "request">, ownHunt: OwnHunt) {
    this.#scope = scope;
    this.#page = page;
    this.#connection = connection;
    this.#ownHunt = ownHunt;
    this.callOuts = new CallOuts(scope, (shown) => {
      if (shown && this.#view) narrateCallOut(page, this.#view, shown);
      this.#drawSoon();
    });
    scope.every(POLL_MS, () => this.poll());
    scope.signal.addEventListener("abort", () => this.#stage.end());
  }

  /** The player's hunt in the present sea, once it has come. */
  get hunt() {
    const [view, own] = [this.#view, this.#ownHunt.current];
    const isPresent = view && own?.hunt.player === view.you && isSameSea(own.hunt, { ...view, ...view.raid });
    return isPresent ? own : null;
  }

  /** `before` is the party's last view, in any format. */
  onView(before: PartyView | null, next: PartyView | null) {
    const [last, view] = [this.#view, next && isRaid(next) ? next : null];
    this.#view = view;
    if (!view || !last || stageOf(view) !== stageOf(last)) this.#beginStage(view, Boolean(before));
    // The whole race comes only on connecting, so a screen that was a player's, or has a player back, lacks lanes.
    else if (!view.you && (last.you || view.table.length > last.table.length))
      this.#connection.request({ type: "race" });
    this.#stopCounting();
    this.left = null;
    if (view && view.raid.due_in !== null) this.#countDown(view, view.raid.due_in);
  }

  onRace(race: Race) {
    const view = this.#view;
    if (!view || !isSameSea(race, { ...view, ...view.raid })) return;
    const [lane, more] = race.lanes;
    if (view.you || !lane || more) this.lanes = race.lanes;
    else {
      if (view.raid.stage === "sea") this.callOuts.onShot(view.raid.sea, this.lanes, lane);
      this.lanes = [...this.lanes.filter(({ player }) => player !== lane.player), lane];
    }
    this.progress = race;
    this.#drawSoon();
  }

  /** Asks for the race, if this is the phone of a player who is waiting for the sea to end. */
  poll() {
    const view = this.#view;
    if (view?.you && view.raid.stage === "sea" && this.hunt?.hunt.over !== false && this.#page.visible)
      this.#connection.request({ type: "race" });
  }

  /** `isLive` is false for a page that has just loaded, which replays nothing. */
  #beginStage(view: RaidParty | null, isLive: boolean) {
    this.#stage.end();
    this.#stage = new Scope();
    this.callOuts.clear();
    [this.lanes, this.progress, this.awardsShown] = [[], null, 0];
    this.tableMoved = !(isLive && view?.phase === "playing" && view.raid.stage === "pause");
    if (!view) return;
    if (isLive) narrateStage(this.#page, view);
    if (!this.tableMoved) this.#stage.after(REVEAL_MS, () => this.#show({ tableMoved: true }));
    if (view.phase === "over" && !view.you)
      this.#stage.every(AWARD_MS, () => this.#show({ awardsShown: this.awardsShown + 1 }));
  }

  #countDown({ raid, you }: RaidParty, dueIn: number) {
    const allowed = raid.stage === "sea" ? raid.seconds : RAID_PAUSE_SECONDS;
    this.#stopCounting = countDown(this.#scope, dueIn, (seconds, isTick) => {
      const urgent = raid.stage === "sea" && seconds <= LAST_SECONDS;
      this.left = { seconds, share: seconds / allowed, urgent };
      if (!isTick) return;
      if (urgent && seconds === LAST_SECONDS && !this.hunt?.hunt.over) {
        this.#page.announce(t("clock.hurry", { time: t("seconds", { count: seconds }) }));
        this.#page.play("hurry");
      } else if (urgent && seconds && !you) this.#page.play("tick");
      this.#page.redraw();
    });
  }

  #show(changes: Partial<Pick<RaidSession, "tableMoved" | "awardsShown">>) {
    Object.assign(this, changes);
    this.#page.redraw();
  }

  #drawSoon() {
    if (this.#drawIsDue) return;
    this.#drawIsDue = true;
    this.#scope.after(DRAW_MS, () => {
      this.#drawIsDue = false;
      this.#page.redraw();
    });
  }
}
