import { newToken } from "../../browser/random.ts";
import { Scope } from "../../browser/scope.ts";
import { defaultName, defaultNumberOf, isTooLong, sendableName } from "../../game/name.ts";
import type { Problem } from "../../i18n/problems.ts";
import { problemOf } from "../../i18n/problems.ts";
import { t } from "../../i18n/words.ts";
import type { Services, Shell } from "../../ports.ts";
import type { Ask, Level, Mode } from "../../protocol.ts";
import type { LocalKind } from "../../storage/local-games.ts";
import { addGame, kindOf } from "../../storage/local-games.ts";
import type { HeldSeat } from "../../storage/saved-seats.ts";
import { useTokenInTab } from "../../storage/tab-record.ts";

/** How long practice waits for the server, before the device takes its place. */
export const SERVER_PATIENCE_MS = 3000;

/** `unasked` is a game on the device that was meant for the server. */
export type Outcome = { kind: "created"; code: string; unasked?: boolean } | Problem;
/** Of two games that are made, only one is taken up. */
export type Offer = { kind: "made"; takeUp: () => Outcome } | Problem;

/** The asking for a new room, gathering or game on the device. It ends with its dialog, so a late answer takes nobody anywhere. */
export class RoomOrder {
  mode: Mode = "classic";
  /** Seconds for each shot. */
  clock: number | null = null;
  busy = false;
  #scope = new Scope();
  #shell;
  #services;

  constructor(shell: Shell, services: Services) {
    this.#shell = shell;
    this.#services = services;
  }

  choose(terms: Partial<Pick<RoomOrder, "mode" | "clock">>) {
    Object.assign(this, terms);
    this.#shell.redraw();
  }

  /** Makes the room, and gives this tab its host's seat. */
  async send(typedName: string, bot?: Level) {
    const name = sendableName(typedName);
    if (bot) {
      const outcome = await this.#await(this.#practise(name || t("captain"), bot));
      // Practice has no field in which to mend the remembered name.
      return outcome.kind === "name" ? this.#await(this.#practise(t("captain"), bot)) : outcome;
    }
    const outcome = await this.#await(this.#askServer("/api/rooms", { name }, { name, practice: false }));
    if (outcome.kind === "created") this.#shell.saveSettings({ name });
    return outcome;
  }

  /** Makes a gathering, with this tab as its organiser. */
  gather() {
    return this.#await(this.#askServer("/api/gatherings", {}, { name: "", gathering: true }));
  }

  /** Makes a game for two at this device. */
  async pair(typedNames: string[]): Promise<Outcome> {
    const [host = "", guest = ""] = typedNames.map((typed, index) => sendableName(typed) || defaultName(index + 1));
    if ([host, guest].some(isTooLong)) return { kind: "name", cause: "too_long" };
    return this.#await(this.#askEngine("pair", { pair: { host, guest, mode: this.mode } }));
  }

  /** The names in the last such game, to start from. */
  get lastPair() {
    const names = this.#services.games.all.find(({ id }) => kindOf(id) === "pair")?.card?.names ?? [];
    return names.map((name) => (defaultNumberOf(name) ? "" : name));
  }

  recordAgainst(level: Level) {
    return this.#services.records.find(level);
  }

  get canRunOnDevice() {
    return this.#services.engine.canRun;
  }

  end() {
    this.#scope.end();
  }

  async #await(coming: Promise<Offer>) {
    this.busy = true;
    this.#shell.redraw();
    const offer = await this.#scope.guard(coming);
    this.busy = false;
    return offer.kind === "made" ? offer.takeUp() : offer;
  }

  /** The second place is tried once the first has failed or is slow, and whichever has a game first is taken. */
  async #practise(name: string, bot: Level) {
    const { onDevice } = this.#shell.settings;
    const server = () => this.#askServer("/api/rooms", { name, bot }, { name, practice: true });
    const device = () => this.#askEngine("practice", { practice: { name, bot, mode: this.mode } }, !onDevice);
    const first = onDevice ? device() : server();
    const slow: Promise<undefined> = new Promise(
      (resolve) => onDevice || this.#scope.after(SERVER_PATIENCE_MS, () => resolve(undefined)),
    );
    const early = await Promise.race([first, slow]);
    if (early?.kind === "made" || early?.kind === "name") return early;
    const offers = [first, onDevice ? server() : device()];
    return Promise.any(
      offers.map((coming) => coming.then((offer) => (offer.kind === "made" ? offer : Promise.reject()))),
    ).catch(() => first);
  }

  async #askServer(
    path: string,
    fields: object,
    seat: Pick<HeldSeat, "name" | "practice" | "gathering">,
  ): Promise<Offer> {
    const { post, seats, passes, tab } = this.#services;
    const token = newToken();
    const body = { ...fields, token, mode: this.mode, clock: this.clock ?? undefined };
    const answer = await post(path, body, this.#scope.signal);
    if (answer?.reason) return problemOf(answer);
    if (!answer?.code) return { kind: "unreachable" };
    const takeUp = (): Outcome => {
      seats.remember({ code: answer.code, seat: "host", token, ...seat });
      if (answer.pass) passes.remember(answer.code, answer.pass);
      useTokenInTab(tab, answer.code, token);
      return { kind: "created", code: answer.code };
    };
    return { kind: "made", takeUp };
  }

  async #askEngine(kind: LocalKind, ask: Ask, unasked = false): Promise<Offer> {
    const { engine, games } = this.#services;
    const { row, refusal } = (await engine.perform(ask)) ?? {};
    if (!row) return refusal ? problemOf(refusal) : { kind: "noEngine" };
    return { kind: "made", takeUp: () => ({ kind: "created", code: addGame(games, kind, row), unasked }) };
  }
}
