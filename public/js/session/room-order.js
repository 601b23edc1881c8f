/** @import { Level, Mode } from "../wire.js" */
/** @import { Problem } from "../text/problems.js" */
/** @import { HeldSeat } from "./held-seats.js" */
/** @import { Services, Shell } from "./surroundings.js" */
import { newToken } from "../browser/random.js";
import { Scope } from "../browser/scope.js";
import { sendableName } from "../game/name.js";
import { problemOf } from "../text/problems.js";
import { t } from "../text/words.js";
import { useTokenInTab } from "./tab-record.js";

/** The asking for a new room or gathering. It ends with its dialog, so a late answer takes nobody anywhere. */
export class RoomOrder {
  /** @type {Mode} */
  mode = "classic";
  /** Seconds for each shot. @type {number | null} */
  clock = null;
  busy = false;
  #scope = new Scope();
  #shell;
  #services;

  /** @param {Shell} shell @param {Services} services */
  constructor(shell, services) {
    this.#shell = shell;
    this.#services = services;
  }

  /** @param {Partial<Pick<RoomOrder, "mode" | "clock">>} terms */
  choose(terms) {
    Object.assign(this, terms);
    this.#shell.redraw();
  }

  /** Makes the room, and gives this tab its host's seat. @param {string} typedName @param {Level} [bot] */
  async send(typedName, bot) {
    const name = sendableName(typedName) || (bot ? t("captain") : "");
    const seat = { name, practice: Boolean(bot) };
    const outcome = await this.#make("/api/rooms", { name, bot }, seat);
    // Practice has no field in which to mend the remembered name.
    if (bot && outcome.kind === "name") return this.#make("/api/rooms", { name: t("captain"), bot }, seat);
    if (!bot && outcome.kind === "created") this.#shell.saveSettings({ name });
    return outcome;
  }

  /** Makes a gathering, with this tab as its organiser. */
  gather() {
    return this.#make("/api/gatherings", {}, { name: "", gathering: true });
  }

  end() {
    this.#scope.end();
  }

  /**
   * @param {string} path @param {object} fields @param {Pick<HeldSeat, "name" | "practice" | "gathering">} seat
   * @returns {Promise<{ kind: "created", code: string } | Problem>}
   */
  async #make(path, fields, seat) {
    const { post, seats, tab } = this.#services;
    const token = newToken();
    this.busy = true;
    this.#shell.redraw();
    const body = { ...fields, token, mode: this.mode, clock: this.clock ?? undefined };
    const answer = await this.#scope.guard(post(path, body, this.#scope.signal));
    this.busy = false;

    if (answer?.reason) return problemOf(answer);
    if (!answer?.code) return { kind: "unreachable" };
    seats.remember({ code: answer.code, seat: "host", token, ...seat });
    useTokenInTab(tab, answer.code, token);
    return { kind: "created", code: answer.code };
  }
}
