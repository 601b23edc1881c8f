// A notice's whole way: from the server, through a push service on loopback and the service worker, to the game.
import { LAUNCH_OPTIONS } from "../../../scripts/harness/browser.js";
import { fullChromiumPath } from "../../../scripts/lib/chromium.js";
import {
  asIphoneSafari,
  asReturning,
  battleBetween,
  fireAll,
  MISSES,
  stubPermission,
  stubSubscription,
} from "../../support/apart.js";
import { expect } from "../../support/fixtures.js";
import { test } from "../../support/push-service.js";

test.skip(!fullChromiumPath(), "The headless shell has no notifications");
test.use({ launchOptions: { ...LAUNCH_OPTIONS, executablePath: fullChromiumPath() } });

/** Hands a decrypted push to the service worker, as the browser does. */
async function deliver({ page, url }, { text }) {
  const devtools = await page.context().newCDPSession(page);
  const found = new Promise((resolve) =>
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => first && resolve(first)),
  );
  await devtools.send("ServiceWorker.enable");
  const { registrationId } = await found;
  await devtools.send("ServiceWorker.deliverPushMessage", { origin: url, registrationId, data: text });
}

const shownBy = (worker) => () =>
  worker.evaluate(async () =>
    (await registration.getNotifications()).map(({ title, body, tag, dir }) => ({ title, body, tag, dir })),
  );

/** No protocol can tap a notice, so this sends the worker the event that a tap does. */
const tapNotice = (worker) =>
  worker.evaluate(async () => {
    const [notification] = await registration.getNotifications();
    // Only an event from the browser may be extended, or focus a window.
    dispatchEvent(
      Object.assign(new NotificationEvent("notificationclick", { notification }), {
        waitUntil: (work) => work.catch(() => {}),
      }),
    );
  });

function recordBadges() {
  globalThis.badges = [];
  navigator.setAppBadge = async (count) => globalThis.badges.push(count);
}

test("a notice goes from the push service to the game, in the page that is already open @quick", async ({
  newPhone,
  pushingServer: { url },
  pushService,
}) => {
  const phone = await newPhone({ url, language: "ar", serviceWorkers: "allow", permissions: ["notifications"] });
  const [browser, context] = [pushService.subscribe(), phone.page.context()];
  await asReturning(phone);
  await stubSubscription(phone, browser.subscription);
  await context.addInitScript(recordBadges);
  const earlier = await battleBetween(url, ["سارة", "Lina"]);
  await phone.takeSeat(earlier.host);
  const { host, guest } = await battleBetween(url, ["سارة", "عمر"], { mode: "long" });
  for (const client of [host, guest, earlier.host]) client.close();
  await phone.takeSeat(host);
  await fireAll(phone, ["A1", ...MISSES[0].slice(0, 3)]);
  await phone.press("notices.offer.long");
  await phone.press("notices.turnOn");
  await phone.shows("notices.turnedOn");
  const { key } = await (await fetch(`${url}/api/push/key`)).json();
  expect(await phone.page.evaluate(() => localStorage.subscribedWith)).toBe(key);
  const [worker] = context.serviceWorkers();
  await worker.evaluate(recordBadges);
  await phone.link("home").click();
  await expect.poll(() => phone.page.evaluate(() => badges.at(-1))).toBe(1);

  const friend = await guest.again();
  await fireAll(friend, ["A1", "B1", ...MISSES[0]]);
  await deliver(phone, await browser.got("turn"));
  const body = "مع \u2068عمر\u2069 · 1 لك و2 للخصم";
  await expect.poll(shownBy(worker)).toEqual([{ title: "دورك!", body, tag: host.code, dir: "rtl" }]);
  await expect.poll(() => worker.evaluate(() => badges)).toEqual([2]);
  await tapNotice(worker);
  await phone.isOn("replay");
  expect([phone.code, context.pages().length]).toEqual([host.code, 1]);
  await expect.poll(() => phone.page.evaluate(() => badges.at(-1))).toBe(1);

  // The game that was open before notices were turned on sends them too, in the language last chosen.
  await phone.chooseLanguage("fr");
  await earlier.guest.act("resign");
  await deliver(phone, await browser.got("turn", "over"));
  await expect.poll(shownBy(worker)).toMatchObject([{ title: phone.text("push.won"), tag: earlier.host.code }]);

  await phone.setHidden(true);
  await friend.act("resign");
  await browser.got("turn", "over", "over");
  await phone.setHidden(false);
  await phone.fromMenu("notices.title");
  await phone.press("notices.turnOff");
  await expect.poll(() => phone.page.evaluate(() => localStorage.subscribedWith)).toBeUndefined();
});

test("a first visit is offered nothing, and nor is a browser that blocks notices", async ({ newPhone }) => {
  for (const [permission, returns] of [
    ["default", false],
    ["denied", true],
  ]) {
    const phone = await newPhone();
    await stubPermission(phone, permission);
    if (returns) await asReturning(phone);
    const { host, guest } = await battleBetween(phone.url, ["Sara", "Omar"]);
    guest.close();
    await phone.takeSeat(host);
    await phone.fire("A1");
    await expect(phone.link("remind.short")).toHaveAttribute("href", /I%20hit%20your%20fleet/);
    await expect(phone.button("notices.offer")).toHaveCount(0);
    await phone.press("menu.title");
    await expect(phone.button("notices.title")).toHaveCount(returns ? 0 : 1);
  }
});

test("an iPhone is told of the home screen, and led to move its games", async ({ newPhone }) => {
  const phone = await newPhone();
  await Promise.all([asReturning(phone), asIphoneSafari(phone)]);
  const { host, guest } = await battleBetween(phone.url, ["Sara", "Omar"]);
  guest.close();
  await phone.takeSeat(host);
  await phone.fire("A1");
  await phone.press("notices.offer");
  await phone.shows("notices.iphone");
  await phone.press("move.title");
  await phone.isOn("move");
});
