// Turns notices on, for every game that the player has a seat in, and off.

import { updateWaiting } from "../../browser/notice-state.ts";
import { Connection, socketAddress } from "../../net/connection.ts";
import { pushOf, subscriptionOf } from "../../net/subscriber.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { type SavedSeat, wasSeated } from "../../storage/saved-seats.ts";

/** A friend may yet ask for a rematch of these. */
const LATEST_FINISHED = 5;

/** Opens a socket just to send `notify`. A game that it misses is given the subscription when it is next opened. */
async function tellGame(
  page: Page,
  services: Services,
  { code, token }: SavedSeat,
  subscription: PushSubscriptionJSON,
) {
  const view = await services.http.fetchView(code, token, null);
  // A socket would put the player online, which may start a room's clock.
  if (view?.type !== "gathering" && (view?.type !== "state" || view.clock)) return;
  const connection = new Connection(socketAddress(code), page, services.openTransport);
  await new Promise((done) =>
    connection.open(token, {
      onMessage: (_, isFirst) => isFirst && done(connection.request({ type: "notify", subscription })),
      onDown: done,
    }),
  );
  connection.close();
}

/** One at a time, since iOS may not connect two sockets at once. The game on screen has its own socket. */
async function tellGames(page: Page, services: Services, subscription: PushSubscriptionJSON, except: string | null) {
  const seats = services.seats
    .oneInEachRoom(services.tab)
    .filter((seat) => seat.code !== except && !seat.practice && !seat.dismissed && (seat.gathering || wasSeated(seat)));
  const finished = seats.filter(({ over }) => over).slice(0, LATEST_FINISHED);
  for (const seat of [...seats.filter(({ over }) => !over), ...finished])
    if (page.settings.notices) await tellGame(page, services, seat, subscription);
}

/** Resolves with whether the browser gave a subscription. */
export async function subscribeSeats(page: Page, services: Services, except: string | null = null) {
  const subscription = await subscriptionOf(services);
  if (subscription) tellGames(page, services, subscription, except);
  return Boolean(subscription);
}

export async function turnOn(page: Page, services: Services, codeOnScreen: string | null) {
  if (!(await pushOf(services).ask())) return page.toast({ kind: "news", phrase: ["notices.refused"], lasting: true });
  page.saveSettings({ notices: true });
  page.showDialog(null);
  const subscribed = await subscribeSeats(page, services, codeOnScreen);
  if (!subscribed) page.saveSettings({ notices: false });
  page.toast({ kind: "news", phrase: [subscribed ? "notices.turnedOn" : "notices.failed"], lasting: true });
}

/**
 * Ending the subscription stops every game's notices, and each room drops it when the push service says so. Telling
 * the rooms would also end the notices of another browser that has the same seats.
 */
export async function turnOff(page: Page, services: Services) {
  page.saveSettings({ notices: false });
  page.showDialog(null);
  page.toast({ kind: "news", phrase: ["notices.turnedOff"], lasting: true });
  await Promise.all([pushOf(services).unsubscribe(), updateWaiting(() => [])]);
}
