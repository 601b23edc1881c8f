import { Scope } from "../../browser/scope.ts";
import type { View } from "../../game/decode.ts";
import { betweenPeople } from "../../game/seats.ts";
import type { Outage } from "../../net/transport.ts";
import type { Services, Shell } from "../../ports.ts";
import type { HeldSeat } from "../../storage/saved-seats.ts";
import { GatheringLine } from "./connection.ts";

/** Whoever left a page behind for two minutes would not come to a match, and the organiser should see that. */
const AWAY_MS = 120_000;

/** Listens to a gathering while its player is elsewhere on the site, and takes them to their match. */
export class MatchCall {
  readonly code: string;
  readonly token: string;
  /** A room that waits for the player, who has not been taken to it. */
  due: string | null = null;
  #scope = new Scope();
  #line;
  #shell;
  #onScreen;

  /** @param onScreen a session or a search */
  constructor(
    { code, token }: HeldSeat,
    shell: Shell,
    services: Services,
    onScreen: () => { outage: Outage | null; view?: View | null } | null,
  ) {
    const { seats } = services;
    this.code = code;
    this.token = token;
    this.#shell = shell;
    this.#onScreen = onScreen;
    const forgetPlace = () => seats.amend((held) => held.code === code && held.token === token, { player: undefined });
    this.#line = new GatheringLine(code, this.#scope, services, {
      onMessage: (message) => {
        if (message.type !== "gathering") return;
        const { you, your_room } = message.view;
        if (!you) forgetPlace();
        this.#follow(your_room === seats.find(code, token)?.calledTo ? null : your_room);
      },
      onDown: (outage) => outage === "noRoom" && forgetPlace(),
      onUnknown: () => shell.suspectUpdate(),
      pass: () => null,
      isVisible: () => shell.visible,
      isAway: (hiddenMs) => hiddenMs >= AWAY_MS,
      room: onScreen,
    });
    this.#line.connect(token);
  }

  end() {
    this.#scope.end();
    this.#line.stop();
  }

  #follow(room: string | null) {
    const view = this.#onScreen()?.view;
    const [was, due] = [this.due, room === view?.code ? null : room];
    // Another person would be left waiting, so it is for the player to choose.
    const isPlaying = view?.you && betweenPeople(view) && view.phase !== "over";
    this.due = due;
    if (due && this.#shell.visible && !isPlaying) return this.#shell.resume(this);
    if (due === was) return;
    if (!due) return this.#shell.redraw();
    this.#shell.play("matched");
    this.#shell.toast({ kind: "news", phrase: ["game.yourMatch"], lasting: true });
  }
}
