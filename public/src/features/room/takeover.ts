import type { Scope } from "../../browser/scope.ts";
import type { View } from "../../game/decode.ts";
import type { Draft } from "../../game/draft.ts";
import { t } from "../../i18n/words.ts";
import type { Services, Shell } from "../../ports.ts";
import type { Practice, Progress } from "../../protocol.ts";
import { addGame, addressOf, memoryOf } from "../../storage/local-games.ts";
import { noteMoved, readTabRecord, writeTabRecord } from "../../storage/tab-record.ts";
import { SERVER_PATIENCE_MS } from "../new-game/game-creator.ts";

const progressOf = ({ wins, shots, hits, sunk }: Progress): Progress => ({ wins, shots, hits, sunk });

/** What the device would go on from, if this is practice under way. It is a stored format. */
export function practiceOf(view: View | null): Practice | undefined {
  if (!view?.you || (view.phase !== "placing" && view.phase !== "battle")) return undefined;
  const { mode, round, fleet, host, guest } = view;
  if (!guest?.bot || guest.bot === "unknown" || mode === "unknown") return undefined;
  return { name: host.name, bot: guest.bot, mode, round, fleet, host: progressOf(host), guest: progressOf(guest) };
}

/** The offer to go on with practice on the device, while its room is out of reach. Most outages end sooner, so it is not forced. */
export class Takeover {
  offered = false;
  busy = false;
  #game: Practice | undefined;
  /** The player has tried to play meanwhile. */
  #wanted = false;
  #cancelOffer = () => {};
  #code;
  #scope;
  #shell;
  #services;

  constructor(code: string, scope: Scope, shell: Shell, services: Services) {
    this.#code = code;
    this.#scope = scope;
    this.#shell = shell;
    this.#services = services;
  }

  /**
   * @param game as it was last seen
   * @param midMove a command is waiting for its reply
   */
  goDown(game: Practice | undefined, midMove: boolean) {
    if (this.#game || !game || !this.#services.engine.canRun) return;
    [this.#game, this.#wanted] = [game, midMove];
    this.#cancelOffer = this.#scope.after(SERVER_PATIENCE_MS, () => {
      this.offered = true;
      if (this.#wanted) this.#shell.raise("takeover");
      else this.#shell.announce(t("notice.stranded.why"));
      this.#shell.redraw();
    });
  }

  /** For a server that is known to be out for hours. */
  offerNow(game: Practice | undefined) {
    if (game && this.#services.engine.canRun) [this.#game, this.offered] = [game, true];
  }

  withdraw() {
    this.#cancelOffer();
    [this.#game, this.offered] = [undefined, false];
  }

  /** For a move that could not be sent. Says whether the offer now stands in for the refusal. */
  answerMove() {
    this.#wanted = true;
    if (this.offered) this.#shell.raise("takeover");
    return this.offered;
  }

  async accept(draft: Draft) {
    const [game, { engine, games, seats, tab }] = [this.#game, this.#services];
    if (!game) return;
    this.busy = true;
    this.#shell.redraw();
    const made = await this.#scope.guard(engine.perform({ take_over: game }));
    this.busy = false;
    if (!made?.row) return this.#shell.toast(made ? { kind: "offline" } : { kind: "noEngine" });
    const id = addGame(games, "practice", made.row);
    const kept = memoryOf(games, id);
    writeTabRecord(kept, id, { ...readTabRecord(kept, id), draft, round: game.round });
    seats.amend(({ code }) => code === this.#code, { dismissed: true });
    noteMoved(tab, this.#code, id);
    this.#shell.go(addressOf(id), { replace: true });
  }
}
