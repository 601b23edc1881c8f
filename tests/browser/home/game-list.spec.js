// The list of a player's games on the home screen.
import { GUEST_FLEET, HOST_FLEET, joinRoom, openBattle, openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";

test("home remembers the name, and offers a game until soon after its end @quick", async ({ newPhone }) => {
  const phone = await newPhone();
  const guest = await joinRoom(phone.url, await phone.create("<b>Zed</b>"), "<img src=x>");
  await phone.lock(HOST_FLEET);
  await guest.act("lock", { fleet: GUEST_FLEET });
  await phone.hasTurn();
  const later = await phone.newTab();
  await later.page.goto("/");
  await later.press("home.friend");
  await expect(later.page.locator("input[name=name]")).toHaveValue("<b>Zed</b>");
  await later.press("close");
  await later.shows("home.resumeWith", { name: "<img src=x>" });
  await later.page.locator(".resume").click();
  await later.fromMenu("resign.title");
  await later.press("cancel");
  await later.fire("C6");
  await later.resign();
  await later.shows("end.youResigned");
  await later.page.goBack();
  await later.shows("game.result");
  await later.page.locator(".resume").click();
  await later.shows("end.youResigned");
  await later.page.goBack();
  await later.page.clock.setSystemTime(Date.now() + 11 * 60 * 1000);
  await later.page.reload();
  await later.isOn("home");
  await expect(later.page.locator(".game")).toHaveClass(/rival/);
});

test("home warns of a game in its last week, and a seat asks the browser to keep its storage", async ({
  newPhone,
  ownServer,
}) => {
  const { url } = await ownServer({ vars: { ROOM_TTL_SECONDS: String(2.5 * 24 * 60 * 60) } });
  const firefox = "Mozilla/5.0 (Android 14; Mobile; rv:133.0) Gecko/133.0 Firefox/133.0";
  const asked = [];
  for (const phone of [await newPhone({ url }), await newPhone({ url, userAgent: firefox })]) {
    await phone.page.addInitScript(() => {
      navigator.storage.persist = async () => Object.assign(window, { asked: true });
    });
    await phone.takeSeat(await openRoom(url), "invite");
    asked.push(await phone.page.evaluate(() => Boolean(window.asked)));
    await phone.link("home").click();
    await expect(phone.page.locator(".game")).toContainText("Deleted in 3 days unless played");
    await phone.create();
    await phone.link("home").click();
    await expect(phone.page.locator(".all-games")).toHaveAccessibleName(/another needs you/);
  }
  expect(asked).toEqual([true, false]);
});

test("the row opens the most urgent game, marks another that waits, and follows a dismissal and its undo", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const [row, all] = [phone.page.locator("main .game"), phone.page.locator(".all-games")];
  const [older, newer] = [await openBattle(phone.url), await openBattle(phone.url)];
  for (const { host } of [older, newer]) await phone.takeSeat(host);
  await phone.create();
  await phone.page.goto("/");
  await expect(row).toHaveAttribute("data-code", newer.host.code);
  await expect(all).toHaveAccessibleName("Your games, 3, another needs you");

  await all.click();
  await phone.front.locator(`[data-code="${newer.host.code}"] .tool`).press("Enter");
  await expect(phone.page.locator("dialog .announcer")).toHaveText(phone.text("home.dismissed"));
  await expect(row).toHaveAttribute("data-code", older.host.code);
  await expect(all).toHaveAttribute("aria-label", "Your games, 2");
  await phone.page.keyboard.press("Enter");
  await phone.page.keyboard.press("Escape");
  await expect(all).toBeFocused();
  await row.locator(".resume").click();
  await phone.hasTurn();
  expect(phone.code).toBe(newer.host.code);
});

test("home's cards are checked again as the network returns", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.page.clock.install();
  await phone.create();
  await phone.page.context().setOffline(true);
  await phone.link("home").click();
  await phone.shows("game.unchecked");
  await phone.pauseClock();
  await phone.page.context().setOffline(false);
  await expect(phone.page.locator(".game")).toHaveAttribute("data-status", "noGuest");
});

test("home shows each room's current status, links to every game, and marks nobody online", async ({ newPhone }) => {
  const phone = await newPhone();
  const statuses = () =>
    phone.page.locator("dialog .game").evaluateAll((all) => all.map(({ dataset }) => dataset.status));
  const code = await phone.create("Sara");
  await phone.press("invite.place");
  await phone.lock(HOST_FLEET);
  await phone.isOn("invite");
  const other = await openRoom(phone.url);
  await phone.join(other.code);
  for (const level of ["easy", "hard"]) await phone.openBotRoom(level);
  for (let count = 0; count < 3; count++) await phone.create("Sara");
  await other.act("vacate");
  const guest = await joinRoom(phone.url, code);
  await guest.act("lock", { fleet: GUEST_FLEET });

  await phone.page.clock.setSystemTime(Date.now() + 8 * 24 * 60 * 60 * 1000);
  await phone.page.goto("/");
  await expect(phone.page.locator("main .game")).toHaveAttribute("data-status", "yourTurn");
  await phone.open("home.games");
  await expect.poll(statuses).toEqual(["yourTurn", "practice", "practice", "removed", "noGuest", "noGuest", "noGuest"]);
  await guest.act("sync");
  expect(guest.received.map(({ host }) => host.online)).not.toContain(true);

  await phone.page.locator("[data-status=removed] .resume").click();
  await phone.isOn("removed");
  await phone.page.goBack();
  await phone.open("home.games");
  await expect.poll(statuses).toEqual(["yourTurn", "practice", "practice", "noGuest", "noGuest", "noGuest"]);
  await expect(phone.front.locator("[data-status=practice]")).toContainText(["Hard", "Easy"]);
  await phone.doubleTap(phone.front.locator("[data-status=yourTurn] .tool"));
  await phone.shows("home.dismissed");
  await phone.page.reload();
  await phone.open("home.games");
  await expect.poll(statuses).toEqual(["practice", "practice", "noGuest", "noGuest", "noGuest"]);
  await phone.page.goto(`/r/${code}`);
  await phone.hasTurn();
});

test("200 practice rooms do not evict the stored seat of a game with a friend", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host } = await openBattle(phone.url);
  await phone.takeSeat(host);
  await phone.page.goto("/");
  await phone.page.evaluate(() => {
    const [held] = JSON.parse(localStorage["sufun:seats"]);
    const practice = Array.from({ length: 200 }, (_, index) => ({
      ...held,
      code: String(index),
      practice: true,
      over: true,
    }));
    localStorage["sufun:seats"] = JSON.stringify([...practice, held]);
  });
  await phone.openBotRoom("easy");
  const later = await phone.newTab();
  await later.page.goto(`/r/${host.code}`);
  await later.hasTurn();
});
