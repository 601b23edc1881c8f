import { isToken, newToken } from "../../browser/random.ts";
import { Scope } from "../../browser/scope.ts";
import { FIND_ADDRESS, roomAddress } from "../../game/address.ts";
import { resumePhrase } from "../../i18n/problems.ts";
import { t } from "../../i18n/words.ts";
import { Connection } from "../../net/connection.ts";
import { isFinal } from "../../net/transport.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { addressOf } from "../../storage/local-games.ts";
import type { KeyValueStore } from "../../storage/stores.ts";
import { useTokenInTab } from "../../storage/tab-record.ts";

/** The keys in the tab's storage and in the browser's. Both values are stored formats. */
const KEY = "search";
const SHARED_KEY = "searching";
/** How long a matched player has to arrive. The opponent waits this long, and so a hidden tab keeps its match as long. */
export const NO_SHOW_MS = 15_000;
const TICK_MS = 4000;
/** A tab that is hidden for two minutes leaves the queue, since its player would not come to the game. */
const HIDDEN_TICKS = 30;

/**
 * The search for a stranger. It continues behind a practice game or an invitation, and survives a refresh there. A
 * browser has only one: the newest tab takes it over, token and all, so two tabs are never matched together.
 */
export class Search {
  /** `alone` is shown only after the server has confirmed it. */
  status: "looking" | "alone" | "full" | "down" | "spent" | "found" | "elsewhere" = "looking";
  ended = false;
  /** A match that waits for the page to come to the front. */
  #match: { code: string; at: number } | null = null;
  #room: string | null = null;
  #hiddenTicks = 0;
  #scope = new Scope();
  #id = newToken();
  /** False where storage is blocked. */
  #isShared = false;
  #token = "";
  #connection;
  #page;
  #services;

  /** Whether the tab was searching when it last showed this room. */
  static wasSearchingIn = (tab: KeyValueStore, code: string) => tab.read(KEY)?.room === code;

  /** Where to resume the search after a match that was never played. */
  static addressAfterFailedMatch(tab: KeyValueStore, matched: string) {
    const { interrupted, by } = tab.read(KEY) || {};
    if (!interrupted || by !== matched) return FIND_ADDRESS;
    tab.write(KEY, { room: interrupted });
    return addressOf(interrupted);
  }

  constructor(page: Page, services: Services) {
    this.#page = page;
    this.#services = services;
    this.#connection = new Connection("/api/queue/socket", page, services.openTransport);
    this.#useToken([services.browser.read(SHARED_KEY)?.token, services.tab.read(KEY)?.token].find(isToken));
    this.#connect();
    this.#scope.every(TICK_MS, () => this.#tick());
  }

  /** Null while the connection is up, or closed on purpose. */
  get outage() {
    return this.#connection.isOpen ? this.#connection.outage : null;
  }

  /** Records which room is on screen during the search, so that a refresh can resume it. */
  setRoomOnScreen(room: string | null) {
    this.#room = room;
    this.#services.tab.write(KEY, { token: this.#token, room });
  }

  /** Stops searching if another tab has started a search since. */
  onStorageChange() {
    if (this.status === "elsewhere" || this.#isOwner) return;
    this.#connection.close();
    [this.#match, this.status] = [null, "elsewhere"];
    this.#page.announce(t("find.elsewhere"));
    this.#page.redraw();
  }

  /** Takes the search back from another tab. */
  searchHere() {
    this.#restart([this.#services.browser.read(SHARED_KEY)?.token].find(isToken));
    this.wake();
    this.#page.redraw();
  }

  /** Enters a waiting match, or reconnects. A hidden page does neither, or it would pass for a player who is there. */
  wake() {
    this.onStorageChange();
    if (!this.#page.visible || this.status === "elsewhere") return;
    if (this.#match && Date.now() - this.#match.at < NO_SHOW_MS) return this.#enter(this.#match.code);
    if (this.#match) this.#restart();
    if (!this.#connection.isOpen) this.#connect();
  }

  end() {
    this.ended = true;
    this.#scope.end();
    this.#connection.close();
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
    this.setRoomOnScreen(this.#room);
  }

  #connect() {
    this.#connection.open(this.#token, {
      onMessage: (message) => {
        if (message.type === "matched") this.#takeMatch(message.code);
        else if (this.status !== "looking") this.#updateStatus();
      },
      onDown: (outage) => {
        if (isFinal(outage)) this.#connection.close();
        else if (outage === "queueFull" || outage === "spent") this.#updateStatus();
      },
    });
  }

  #tick() {
    if (!this.#match && this.status !== "elsewhere" && this.#hiddenTicks < HIDDEN_TICKS) this.#updateStatus();
    this.#hiddenTicks = this.#page.visible ? 0 : this.#hiddenTicks + 1;
    if (this.#hiddenTicks >= HIDDEN_TICKS) this.#connection.close();
    else this.wake();
  }

  #updateStatus() {
    const { outage } = this.#connection;
    const status = outage === "spent" ? outage : outage === "queueFull" ? "full" : outage ? "down" : "alone";
    if (status === this.status) return;
    this.status = status;
    this.#page.announce(status === "spent" ? t(...resumePhrase()) : t(`find.${status}`));
    this.#page.redraw();
  }

  #takeMatch(code: string) {
    if (!this.#isOwner) return this.onStorageChange();
    this.#connection.close();
    [this.#match, this.status] = [{ code, at: Date.now() }, "found"];
    this.#page.play("matched");
    this.#page.redraw();
    this.wake();
  }

  #enter(code: string) {
    this.end();
    if (this.#room) this.#services.tab.write(KEY, { interrupted: this.#room, by: code });
    useTokenInTab(this.#services.tab, code, this.#token);
    this.#page.go(roomAddress(code), { replace: !this.#room });
    if (this.#room) this.#page.toast({ kind: "news", phrase: ["find.kept"] });
    else this.#page.announce(t("find.found"));
  }
}
