import { Scope } from "../../browser/scope.ts";
import { betweenPeople } from "../../game/seats.ts";
import type { View } from "../../game/view.ts";
import type { Outage } from "../../net/transport.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import type { SavedSeat } from "../../storage/saved-seats.ts";
import { PartyConnection } from "./connection.ts";
import { raidCall } from "./raid/standings.ts";

/** Whoever has hidden the page for two minutes would not come to a match, and the organiser should see that. */
const AWAY_MS = 120_000;

/** The room or the search that is on screen. */
type OnScreen = { outage: Outage | null; view?: View | null } | null;

/** Listens to a party while its player is elsewhere on the site, and takes them to their match or raid. */
export class MatchCall {
  readonly code: string;
  readonly token: string;
  /** A room or a raid that waits for the player, who has not been taken to it. */
  due: string | null = null;
  #scope = new Scope();
  #partyConnection;
  #page;
  #onScreen;

  constructor({ code, token }: SavedSeat, page: Page, services: Services, onScreen: () => OnScreen) {
    const { seats } = services;
    this.code = code;
    this.token = token;
    this.#page = page;
    this.#onScreen = onScreen;
    const stopAttending = () =>
      seats.update((seat) => seat.code === code && seat.token === token, { player: undefined });
    this.#partyConnection = new PartyConnection(code, this.#scope, page, services, {
      onMessage: (message) => {
        if (message.type !== "gathering") return;
        const { view } = message;
        if (!view.you) stopAttending();
        const due = raidCall(view) ?? view.your_room;
        this.#callTo(due === seats.find(code, token)?.calledTo ? null : due);
      },
      onDown: (outage) => {
        if (outage === "noRoom") stopAttending();
        if (outage === "outdated") page.redraw();
      },
      pass: () => null,
      isAway: (hiddenMs) => hiddenMs >= AWAY_MS,
      otherSocket: onScreen,
    });
    this.#partyConnection.connect(token);
  }

  /** The party has a later protocol, so no match can be heard of until the page reloads. */
  get isOutdated() {
    return this.#partyConnection.connection.outage === "outdated";
  }

  end() {
    this.#scope.end();
    this.#partyConnection.connection.close();
  }

  #callTo(room: string | null) {
    const view = this.#onScreen()?.view;
    const [was, due] = [this.due, room === view?.code ? null : room];
    // Another person would be left waiting, so the player must choose.
    const isPlaying = view?.you && betweenPeople(view) && view.phase !== "over";
    this.due = due;
    if (due && this.#page.visible && !isPlaying) return this.#page.resume(this);
    if (due === was) return;
    if (!due) return this.#page.redraw();
    this.#page.play("matched");
    this.#page.toast({ kind: "news", phrase: ["game.yourMatch"], lasting: true });
  }
}
