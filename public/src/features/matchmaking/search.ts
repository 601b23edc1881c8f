import { isToken, newToken } from "../../browser/random.ts";
import { Scope } from "../../browser/scope.ts";
import { readMessage } from "../../game/decode.ts";
import { resumePhrase } from "../../i18n/problems.ts";
import { t } from "../../i18n/words.ts";
import { openSocket } from "../../net/socket-transport.ts";
import type { Outage, Transport } from "../../net/transport.ts";
import { isFinal } from "../../net/transport.ts";
import type { Services, Shell } from "../../ports.ts";
import { addressOf } from "../../storage/local-games.ts";
import { useTokenInTab } from "../../storage/tab-record.ts";

/** What the tab keeps under this key, and the browser under the next, are stored formats. */
const KEY = "search";
const SHARED_KEY = "searching";
/** How long a player has to arrive, from the match. */
export const NO_SHOW_MS = 15_000;
const TICK_MS = 4000;
/** Whoever left a tab behind for two minutes would not come to the game. */
const HIDDEN_TICKS = 30;

/**
 * The wait for a stranger. It goes on behind a practice game or an invitation, and through a refresh of either.
 * A browser has one, in the tab that began last. That takes over the token too, so two tabs are never matched.
 */
export class Search {
  /** It is `alone` only while the server says so. */
  status: "looking" | "alone" | "full" | "down" | "spent" | "found" | "elsewhere" = "looking";
  ended = false;
  /** A match that waits for the page to come to the front. */
  #match: { code: string; at: number } | null = null;
  #outage: Outage | null = "lost";
  #transport: Transport | null = null;
  #room: string | null = null;
  #hiddenTicks = 0;
  #scope = new Scope();
  #id = newToken();
  /** False where storage is blocked. */
  #isShared = false;
  #token = "";
  #shell;
  #services;

  /** Whether the tab was looking when it last showed this room. */
  static goesOnIn = (tab: Services["tab"], code: string) => tab.read(KEY)?.room === code;

  /** Gives the address at which to look again after a match that came to nothing. */
  static takeUpAfter(tab: Services["tab"], matched: string) {
    const { interrupted, by } = tab.read(KEY) || {};
    if (!interrupted || by !== matched) return "/find";
    tab.write(KEY, { room: interrupted });
    return addressOf(interrupted);
  }

  constructor(shell: Shell, services: Services) {
    this.#shell = shell;
    this.#services = services;
    this.#useToken([services.browser.read(SHARED_KEY)?.token, services.tab.read(KEY)?.token].find(isToken));
    this.#connect();
    this.#scope.every(TICK_MS, () => this.#tick());
  }

  /** Of its socket, while it wants one. */
  get outage() {
    return this.#transport && this.#outage;
  }

  /** @param room the one that is on screen meanwhile */
  goOnIn(room: string | null) {
    this.#room = room;
    this.#services.tab.write(KEY, { token: this.#token, room });
  }

  /** Gives way to a tab that has begun a search since. */
  followOtherTabs() {
    if (this.status === "elsewhere" || this.#isOwner) return;
    this.#hangUp();
    [this.#match, this.status] = [null, "elsewhere"];
    this.#shell.announce(t("find.elsewhere"));
    this.#shell.redraw();
  }

  /** Takes the search back from another tab. */
  lookHere() {
    this.#restart([this.#services.browser.read(SHARED_KEY)?.token].find(isToken));
    this.wake();
    this.#shell.redraw();
  }

  /** A page that nobody is looking at must not pass for a player who has arrived, so a match waits for this. */
  wake() {
    this.followOtherTabs();
    if (!this.#shell.visible || this.status === "elsewhere") return;
    if (this.#match && Date.now() - this.#match.at < NO_SHOW_MS) return this.#enter(this.#match.code);
    if (this.#match) this.#restart();
    if (!this.#transport) this.#connect();
  }

  end() {
    this.ended = true;
    this.#scope.end();
    this.#hangUp();
    this.#services.tab.write(KEY, false);
    if (this.#isOwner) this.#services.browser.write(SHARED_KEY, false);
  }

  get #isOwner() {
    return !this.#isShared || this.#services.browser.read(SHARED_KEY)?.id === this.#id;
  }

  #useToken(token = newToken()) {
    this.#token = token;
    this.#isShared = Boolean(this.#services.browser.write(SHARED_KEY, { id: this.#id, token }));
  }

  #restart(token?: string) {
    [this.#match, this.status] = [null, "looking"];
    this.#useToken(token);
    this.goOnIn(this.#room);
  }

  #connect() {
    const { openTransport = openSocket } = this.#services;
    this.#transport = openTransport("/api/queue/socket", this.#token, {
      onMessage: (sent) => {
        const message = readMessage(sent, () => this.#shell.suspectUpdate());
        if (message.type === "matched") return this.#takeMatch(message.code);
        this.#outage = null;
        if (this.status !== "looking") this.#report();
      },
      onDown: (outage) => {
        this.#outage = outage;
        this.#shell.suspectUpdate();
        if (isFinal(outage)) this.#hangUp();
        else if (outage === "queueFull" || outage === "spent") this.#report();
      },
    });
  }

  #hangUp() {
    this.#transport?.stop();
    this.#transport = null;
  }

  #tick() {
    if (!this.#match && this.status !== "elsewhere") this.#report();
    this.#hiddenTicks = this.#shell.visible ? 0 : this.#hiddenTicks + 1;
    if (this.#hiddenTicks >= HIDDEN_TICKS) this.#hangUp();
    else this.wake();
  }

  #report() {
    const outage = this.#outage;
    const status = outage === "spent" ? outage : outage === "queueFull" ? "full" : outage ? "down" : "alone";
    if (status === this.status) return;
    this.status = status;
    this.#shell.announce(status === "spent" ? t(...resumePhrase()) : t(`find.${status}`));
    this.#shell.redraw();
  }

  #takeMatch(code: string) {
    if (!this.#isOwner) return this.followOtherTabs();
    this.#hangUp();
    [this.#match, this.status] = [{ code, at: Date.now() }, "found"];
    this.#shell.play("matched");
    this.#shell.redraw();
    this.wake();
  }

  #enter(code: string) {
    this.end();
    if (this.#room) this.#services.tab.write(KEY, { interrupted: this.#room, by: code });
    useTokenInTab(this.#services.tab, code, this.#token);
    this.#shell.go(`/r/${code}`, { replace: !this.#room });
    if (this.#room) this.#shell.toast({ kind: "news", phrase: ["find.kept"] });
    else this.#shell.announce(t("find.found"));
  }
}
