/** @import { Services, Shell } from "./surroundings.js" */
/** @import { Outage, Transport } from "./transport.js" */
import { isToken, newToken } from "../browser/random.js";
import { Scope } from "../browser/scope.js";
import { readMessage } from "../game/known.js";
import { t } from "../text/words.js";
import { useTokenInTab } from "./tab-record.js";
import { isFinal } from "./transport.js";

/** What the tab keeps under this key is a stored format. */
const KEY = "search";
const TICK_MS = 4000;
/** Whoever left a tab behind for two minutes would not come to the game. */
const HIDDEN_TICKS = 30;

/** The wait for a stranger. It goes on behind a practice game or an invitation, and through a refresh of either. */
export class Search {
  /** It is `alone` only while the server says so. @type {"looking" | "alone" | "full" | "down"} */
  status = "looking";
  /** @type {Outage | null} */
  #outage = "lost";
  /** @type {Transport | null} */
  #transport = null;
  #hiddenTicks = 0;
  #scope = new Scope();
  #token;
  #shell;
  #services;

  /** Whether the tab was looking when it last showed this room. @param {Services["tab"]} tab @param {string} code */
  static goesOnIn = (tab, code) => tab.read(KEY)?.room === code;

  /** @param {Shell} shell @param {Services} services */
  constructor(shell, services) {
    this.#token = [services.tab.read(KEY)?.token].find(isToken) ?? newToken();
    this.#shell = shell;
    this.#services = services;
    this.#connect();
    this.#scope.every(TICK_MS, () => this.#tick());
  }

  /** @param {string | null} room the one that is on screen meanwhile */
  goOnIn(room) {
    this.#services.tab.write(KEY, { token: this.#token, room });
  }

  end() {
    this.#scope.end();
    this.#hangUp();
    this.#services.tab.write(KEY, false);
  }

  #connect() {
    this.#transport = this.#services.openTransport("/api/queue/socket", this.#token, {
      onMessage: (sent) => {
        const message = readMessage(sent, () => this.#shell.suspectUpdate());
        if (message.type === "matched") return this.#enter(message.code);
        this.#outage = null;
        if (this.status !== "looking") this.#report();
      },
      onDown: (outage) => {
        this.#outage = outage;
        this.#shell.suspectUpdate();
        if (isFinal(outage)) this.#hangUp();
        else if (outage === "queueFull") this.#report();
      },
    });
  }

  #hangUp() {
    this.#transport?.stop();
    this.#transport = null;
  }

  #tick() {
    this.#report();
    this.#hiddenTicks = this.#shell.visible ? 0 : this.#hiddenTicks + 1;
    if (this.#hiddenTicks >= HIDDEN_TICKS) this.#hangUp();
    else if (!this.#transport) this.#connect();
  }

  #report() {
    const status = this.#outage === "queueFull" ? "full" : this.#outage ? "down" : "alone";
    if (status === this.status) return;
    this.status = status;
    this.#shell.announce(t(`find.${status}`));
    this.#shell.redraw();
  }

  /** @param {string} code */
  #enter(code) {
    const meanwhile = this.#services.tab.read(KEY)?.room;
    useTokenInTab(this.#services.tab, code, this.#token);
    this.#shell.stopLooking();
    // Back from the game must not start another search.
    this.#shell.go(`/r/${code}`, { replace: !meanwhile });
    this.#shell.play("matched");
    if (meanwhile) this.#shell.toast({ kind: "news", phrase: ["find.kept"] });
    else this.#shell.announce(t("find.found"));
  }
}
