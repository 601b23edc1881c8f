import { browserPush } from "../browser/push.ts";
import type { Scope } from "../browser/scope.ts";
import { problemOf } from "../i18n/problems.ts";
import type { Page } from "../ports/page.ts";
import type { Services } from "../ports/services.ts";
import { isFirstVisit } from "../storage/first-visit.ts";
import { onceInBrowser } from "../storage/once.ts";
import type { Connection } from "./connection.ts";

export const pushOf = ({ push = browserPush }: Services) => push;

/** The player may have withdrawn the permission in the browser's own settings. */
export const noticesAreOn = (page: Page, services: Services) => page.settings.notices && pushOf(services).isAllowed();

export async function subscriptionOf(services: Services) {
  return pushOf(services).subscribe(async () => {
    const answer = await services.http.fetchPushKey();
    return answer?.reason ? undefined : answer?.key;
  });
}

/**
 * Gives this browser's push subscription to the room or the party on screen. Storing it costs the server a row, so it
 * is sent only once a notice could be needed: a live game between two open pages never sends it.
 */
export class Subscriber {
  #isUseful = false;
  #hasOffered = false;
  /** It is fetched ahead, since a page that is being hidden has no time to wait. */
  #subscription: PushSubscriptionJSON | null = null;
  #wasOn = false;
  /** The token for which the server has the subscription. */
  #sentFor = "";
  #scope;
  #page;
  #services;
  #connection;

  constructor(scope: Scope, page: Page, services: Services, connection: Pick<Connection, "outage" | "request">) {
    this.#scope = scope;
    this.#page = page;
    this.#services = services;
    this.#connection = connection;
  }

  /** Whether to offer to turn notices on. A browser is offered that during one visit to one game. */
  get isOffering() {
    return this.#isUseful && this.#hasOffered && !this.#page.settings.notices;
  }

  /** Call this as the player waits, or stops waiting, for someone who is away. */
  offerIf(isUseful: boolean) {
    const { browser } = this.#services;
    const canOffer = isUseful && !this.#page.settings.notices && pushOf(this.#services).support() !== "no";
    this.#hasOffered ||=
      canOffer && this.#page.visible && !isFirstVisit(browser) && onceInBrowser("noticesOffered", browser);
    this.#isUseful = canOffer;
  }

  /** Call this at each draw. `token` is null unless it holds a seat that can get notices. */
  async update(token: string | null, isNeeded: boolean) {
    // The server drops a subscription with its seat.
    if (token !== this.#sentFor) this.#sentFor = "";
    if (!token) return;
    const isOn = noticesAreOn(this.#page, this.#services);
    if (isOn !== this.#wasOn) return this.#onSwitch(isOn);
    const subscription = this.#subscription;
    if (!isOn || !subscription || !isNeeded || this.#sentFor || this.#connection.outage) return;
    this.#sentFor = token;
    const reply = await this.#connection.request({ type: "notify", subscription });
    if (!reply || reply.type === "refused") this.#sentFor = "";
    if (reply?.type !== "refused" || reply.reason !== "bad_subscription") return;
    this.#page.saveSettings({ notices: false });
    this.#page.toast(problemOf(reply));
  }

  /** Call this before the socket closes. The server then sends no notice of what the page has already shown. */
  leave(token: string | null) {
    this.update(token, true);
    if (this.#sentFor) this.#connection.request({ type: "visibility", visible: false });
  }

  async #onSwitch(isOn: boolean) {
    [this.#wasOn, this.#subscription, this.#sentFor, this.#hasOffered] = [isOn, null, "", false];
    if (!isOn) return;
    this.#subscription = await this.#scope.guard(subscriptionOf(this.#services));
    this.#page.redraw();
  }
}
