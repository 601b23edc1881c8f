import { newToken } from "../../browser/random.ts";
import { Scope } from "../../browser/scope.ts";
import { challengeAddress, localAddress, roomAddress } from "../../game/address.ts";
import { identityOf } from "../../game/identity.ts";
import { areLookalikes, defaultName, defaultNumberOf, isSafeName, isTooLong, trimName } from "../../game/name.ts";
import type { GameResult } from "../../game/rivals.ts";
import { other } from "../../game/view.ts";
import { type Problem, problemOf } from "../../i18n/problems.ts";
import { t } from "../../i18n/words.ts";
import type { Http } from "../../net/http.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import type { Fleet, Level, Mode, SeaName } from "../../protocol.ts";
import { addGame, kindOf } from "../../storage/local-games.ts";
import type { SavedSeat } from "../../storage/saved-seats.ts";
import { planRematch, useTokenInTab } from "../../storage/tab-record.ts";

export type Created = { kind: "created"; address: string };

/** For a button that has no form in which to show a problem. */
export const openOrToast = (page: Page, outcome: Created | Problem) =>
  outcome.kind === "created" ? page.go(outcome.address) : page.toast(outcome);

/** Makes a new game. It ends when its dialog closes, so that a late answer does not navigate. */
export class GameCreator {
  sea: SeaName = "classic";
  arsenal = false;
  mode: Mode = "classic";
  /** Seconds for each shot. */
  clock: number | null = null;
  busy = false;
  #scope = new Scope();
  #page;
  #services;

  constructor(page: Page, services: Services) {
    this.#page = page;
    this.#services = services;
  }

  /** The names in the last two-player game, which prefill the form. */
  get lastTwoNames() {
    const names = this.#services.games.all.find(({ id }) => kindOf(id) === "pair")?.card?.names ?? [];
    return names.map((name) => (defaultNumberOf(name) ? "" : name));
  }

  recordAgainst(level: Level) {
    return this.#services.records.find(level);
  }

  /** The terms may come from storage, so only these four fields are taken. */
  choose({
    sea = this.sea,
    arsenal = this.arsenal,
    mode = this.mode,
    clock = this.clock,
  }: Partial<GameResult["terms"]> = {}) {
    Object.assign(this, { sea, arsenal, mode, clock });
    this.#page.redraw();
  }

  async createRoom(typedName: string) {
    const { name, gender } = identityOf(this.#page, typedName);
    const outcome = await this.#createOnServer({ name, practice: false }, (terms, signal) =>
      this.#services.http.createRoom({ ...terms, name, gender, arsenal: this.arsenal }, signal),
    );
    if (outcome.kind === "created") this.#page.saveSettings({ name, gender });
    return outcome;
  }

  /**
   * Plays a rival again. While their last room is there, it asks for a rematch in it, so that no new link has to be
   * sent. Otherwise it makes a room on the same terms.
   */
  async playAgain({ id, opponent, terms }: GameResult): Promise<Created | Problem> {
    const { seats, passes, http, tab } = this.#services;
    const seat = seats.oneInEachRoom(tab).find(({ code }) => id.startsWith(`${code}/`));
    if (seat) {
      const { code, token } = seat;
      const view = await this.#whileBusy(http.fetchView(code, token, passes.find(code), this.#scope.signal));
      if (!view) return { kind: "unreachable" };
      if (view.reason && view.reason !== "no_room") return problemOf(view);
      if (view.type === "state" && view.you && areLookalikes(view[other(view.you)]?.name ?? "", opponent)) {
        useTokenInTab(tab, code, token);
        planRematch(tab, code, view.round);
        return { kind: "created", address: roomAddress(code) };
      }
    }
    this.choose(terms);
    return this.createRoom(this.#page.settings.name || t("captain"));
  }

  createParty() {
    return this.#createOnServer({ name: "", gathering: true }, this.#services.http.createParty);
  }

  async createChallenge(typedName: string, fleet: Fleet) {
    const { name, gender } = identityOf(this.#page, typedName);
    const outcome = await this.#createOnServer({ name, gathering: true, challenge: true }, ({ token, sea }, signal) =>
      this.#services.http.createChallenge({ token, sea, name, gender, fleet }, signal),
    );
    if (outcome.kind === "created") this.#page.saveSettings({ name, gender });
    return outcome;
  }

  /** Practice runs on the device, and opens before the engine has loaded. The server hosts it if that cannot run. */
  async createPractice(bot: Level): Promise<Created | Problem> {
    const { engine, games, http } = this.#services;
    // The dialog has no field in which to correct the saved name.
    const saved = trimName(this.#page.settings.name);
    const name = isSafeName(saved) ? saved : t("captain");
    if (!engine.canRun())
      return this.#createOnServer({ name, practice: true }, (terms, signal) =>
        http.createRoom({ ...terms, name, bot, arsenal: this.arsenal }, signal),
      );
    const id = addGame(games, "practice", { row: "", setup: { practice: { name, bot, ...this.#rules } } });
    return { kind: "created", address: localAddress(id) };
  }

  async createTwoPlayerGame(typedNames: string[]): Promise<Created | Problem> {
    const { engine, games } = this.#services;
    const [host = "", guest = ""] = typedNames.map((typed, index) => trimName(typed) || defaultName(index + 1));
    if ([host, guest].some(isTooLong)) return { kind: "name", cause: "too_long" };
    const made = await this.#whileBusy(engine.perform({ pair: { host, guest, ...this.#rules } }));
    if (!made?.row) return made?.refusal ? problemOf(made.refusal) : { kind: "noEngine" };
    return { kind: "created", address: localAddress(addGame(games, "pair", { row: made.row })) };
  }

  end() {
    this.#scope.end();
  }

  /** The choices that a game on the device takes. It has no clock. */
  get #rules() {
    return { sea: this.sea, arsenal: this.arsenal, mode: this.mode };
  }

  /** Sends a request with a new token, and saves that token as this tab's host seat. */
  async #createOnServer(
    seat: Pick<SavedSeat, "name" | "practice" | "gathering" | "challenge">,
    post: Http["createParty"],
  ): Promise<Created | Problem> {
    const { seats, passes, tab } = this.#services;
    const token = newToken();
    const { sea, mode, clock } = this;
    const answer = await this.#whileBusy(post({ token, sea, mode, clock }, this.#scope.signal));
    if (answer?.reason) return problemOf(answer);
    if (!answer?.code) return { kind: "unreachable" };
    seats.remember({ code: answer.code, seat: "host", token, ...seat });
    passes.remember(answer.code, answer.pass);
    useTokenInTab(tab, answer.code, token);
    return { kind: "created", address: (seat.challenge ? challengeAddress : roomAddress)(answer.code) };
  }

  async #whileBusy<T>(work: Promise<T>) {
    this.busy = true;
    this.#page.redraw();
    const result = await this.#scope.guard(work);
    this.busy = false;
    return result;
  }
}
