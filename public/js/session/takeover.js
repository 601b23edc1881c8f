/** @import { Scope } from "../browser/scope.js" */
/** @import { Draft } from "../game/draft.js" */
/** @import { View } from "../game/known.js" */
/** @import { Services, Shell } from "./surroundings.js" */
import { SERVER_PATIENCE_MS } from "./room-order.js";
import { addGame, addressOf, memoryOf } from "./shelves.js";
import { readTabRecord, writeTabRecord } from "./tab-record.js";

/** The offer to go on with practice on the device, while its room is out of reach. Most outages end sooner, so it is not forced. */
export class Takeover {
  offered = false;
  busy = false;
  /** The last view before the outage, if the device could go on from it. @type {View | null} */
  #view = null;
  /** The player has tried to play meanwhile. */
  #wanted = false;
  #cancelOffer = () => {};
  #scope;
  #shell;
  #services;

  /** @param {Scope} scope @param {Shell} shell @param {Services} services */
  constructor(scope, shell, services) {
    this.#scope = scope;
    this.#shell = shell;
    this.#services = services;
  }

  /** @param {View | null} view @param {boolean} midMove a command is waiting for its reply */
  goDown(view, midMove) {
    const inPractice = view?.you && view.guest?.bot && (view.phase === "placing" || view.phase === "battle");
    if (this.#view || !inPractice || !this.#services.engine.canRun) return;
    [this.#view, this.#wanted] = [view, midMove];
    this.#cancelOffer = this.#scope.after(SERVER_PATIENCE_MS, () => {
      this.offered = true;
      if (this.#wanted) this.#shell.raise("takeover");
      this.#shell.redraw();
    });
  }

  withdraw() {
    this.#cancelOffer();
    [this.#view, this.offered] = [null, false];
  }

  /** For a move that could not be sent. Says whether the offer now stands in for the refusal. */
  answerMove() {
    this.#wanted = true;
    if (this.offered) this.#shell.raise("takeover");
    return this.offered;
  }

  /** @param {Draft} draft */
  async accept(draft) {
    const { code = "", mode = "unknown", round = 1, fleet = null, host, guest } = this.#view ?? {};
    if (!host || !guest?.bot || guest.bot === "unknown" || mode === "unknown") return;
    const { engine, games, seats } = this.#services;
    this.busy = true;
    this.#shell.redraw();
    const game = { name: host.name, bot: guest.bot, mode, round, fleet, host, guest };
    const made = await this.#scope.guard(engine.perform({ take_over: game }));
    this.busy = false;
    if (!made?.row) return this.#shell.toast({ kind: "noEngine" });
    const id = addGame(games, "practice", made.row);
    const kept = memoryOf(games, id);
    writeTabRecord(kept, id, { ...readTabRecord(kept, id), draft, round });
    seats.amend((held) => held.code === code, { dismissed: true });
    this.#shell.go(addressOf(id), { replace: true });
  }
}
