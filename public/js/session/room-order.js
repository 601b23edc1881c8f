/** @import { Level, Mode } from "../wire.js" */
/** @import { Problem } from "../text/problems.js" */
/** @import { Services, Shell } from "./surroundings.js" */
import { newToken } from "../browser/random.js";
import { Scope } from "../browser/scope.js";
import { sendableName } from "../game/name.js";
import { problemOf } from "../text/problems.js";
import { t } from "../text/words.js";
import { useTokenInTab } from "./tab-record.js";

/** The asking for a new room. It ends with its dialog, so a late answer takes nobody anywhere. */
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

  /**
   * Makes the room, and gives this tab its host's seat.
   * @param {string} typedName @param {Level} [bot] @returns {Promise<{ kind: "created", code: string } | Problem>}
   */
  async send(typedName, bot) {
    const { post, seats, tab } = this.#services;
    const token = newToken();
    /** @param {string} name */
    const ask = (name) =>
      this.#scope.guard(
        post("/api/rooms", { name, token, bot, mode: this.mode, clock: this.clock ?? undefined }, this.#scope.signal),
      );
    const name = sendableName(typedName) || (bot ? t("captain") : "");
    this.busy = true;
    this.#shell.redraw();
    let answer = await ask(name);
    // Practice has no field in which to mend the remembered name.
    if (bot && answer?.reason === "bad_name") answer = await ask(t("captain"));
    this.busy = false;

    if (answer?.reason) return problemOf(answer);
    if (!answer?.code) return { kind: "unreachable" };
    if (!bot) this.#shell.saveSettings({ name });
    seats.remember({ code: answer.code, seat: "host", token, name, practice: Boolean(bot) });
    useTokenInTab(tab, answer.code, token);
    return { kind: "created", code: answer.code };
  }

  end() {
    this.#scope.end();
  }
}
