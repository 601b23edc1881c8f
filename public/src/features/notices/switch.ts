// Turns notices on and off, in the browser and in every game that the player has a seat in.

import { updateWaiting } from "../../browser/notice-state.ts";
import { Connection, socketAddress } from "../../net/connection.ts";
import { pushOf, subscriptionOf } from "../../net/subscriber.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { type SavedSeat, wasSeated } from "../../storage/saved-seats.ts";

/** Opens a socket just to send `notify`. A game that it misses is given the subscription when it is next opened. */
function tellGame(
  page: Page,
  services: Services,
  { code, token }: SavedSeat,
  subscription: PushSubscriptionJSON | null,
) {
  const connection = new Connection(socketAddress(code), page, services.openTransport);
  return new Promise((done) =>
    connection.open(token, {
      onMessage: (_, isFirst) => isFirst && done(connection.request({ type: "notify", subscription })),
      onDown: done,
    }),
  ).then(() => connection.close());
}

/** One at a time, since iOS may not connect two sockets at once. The game on screen has its own socket. */
async function tellGames(
  page: Page,
  services: Services,
  subscription: PushSubscriptionJSON | null,
  except: string | null,
) {
  const isPlayed = (seat: SavedSeat) => !seat.practice && (seat.gathering || wasSeated(seat));
  const mayHaveNews = ({ over, dismissed }: SavedSeat) => !over && !dismissed;
  for (const seat of services.seats.oneInEachRoom(services.tab)) {
    // The player has changed their mind.
    if (page.settings.notices !== Boolean(subscription)) return;
    if (seat.code !== except && isPlayed(seat) && (mayHaveNews(seat) || !subscription))
      await tellGame(page, services, seat, subscription);
  }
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

/** Ending the subscription stops every notice, even from a game that cannot be reached now. */
export async function turnOff(page: Page, services: Services, codeOnScreen: string | null) {
  page.saveSettings({ notices: false });
  page.showDialog(null);
  page.toast({ kind: "news", phrase: ["notices.turnedOff"], lasting: true });
  await Promise.all([
    pushOf(services).unsubscribe(),
    tellGames(page, services, null, codeOnScreen),
    updateWaiting(() => []),
  ]);
}
