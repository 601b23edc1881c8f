/** @import { View } from "../game/known.js" */
/** @import { HeldSeat } from "./held-seats.js" */
/** @import { Services, Shell } from "./surroundings.js" */
import { readMessage } from "../game/known.js";
import { betweenPeople } from "../game/seats.js";

/** Whoever left a page behind for two minutes would not come to a match, and the organiser should see that. */
const AWAY_MS = 120_000;

/** Listens to a gathering while its player is elsewhere on the site, and takes them to their match. */
export class MatchCall {
  /** A room that waits for the player, who has not been taken to it. @type {string | null} */
  due = null;
  #transport;
  #shell;
  #viewOnScreen;

  /** @param {HeldSeat} held @param {Shell} shell @param {Services} services @param {() => View | null} viewOnScreen */
  constructor({ code, token }, shell, { openTransport, seats }, viewOnScreen) {
    this.code = code;
    this.token = token;
    this.#shell = shell;
    this.#viewOnScreen = viewOnScreen;
    const forgetPlace = () => seats.amend((held) => held.code === code && held.token === token, { player: undefined });
    this.#transport = openTransport(`/api/rooms/${code}/socket`, token, {
      onMessage: (sent) => {
        const message = readMessage(sent);
        if (message.type !== "gathering") return;
        const { you, your_room } = message.view;
        if (!you) forgetPlace();
        this.#follow(your_room === seats.find(code, token)?.calledTo ? null : your_room);
      },
      onDown: (outage) => outage === "noRoom" && forgetPlace(),
      isAway: (hiddenMs) => hiddenMs >= AWAY_MS,
    });
  }

  end() {
    this.#transport.stop();
  }

  /** @param {string | null} room */
  #follow(room) {
    const view = this.#viewOnScreen();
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
