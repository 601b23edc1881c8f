// Holding on to a seat: tabs, devices, storage and plain http.
import { LAN_NAME } from "../../scripts/harness/browser.js";
import { GUEST_FLEET, HOST_FLEET, joinRoom, nextToken, openBattle, openRoom } from "../../scripts/harness/client.js";
import { expect, test } from "../support/fixtures.js";
import { blockStorage } from "../support/phone.js";

/** Creates, places with a refresh halfway, and trades shots with another refresh between. */
async function playsThroughRefreshes(phone, serverUrl, whileInviting) {
  const code = await phone.create("Sara");
  await whileInviting?.(code);
  const guest = await joinRoom(serverUrl, code);
  await phone.place(HOST_FLEET.slice(0, 2));
  await phone.page.reload();
  await phone.lock(HOST_FLEET.slice(2));
  await guest.act("lock", { fleet: GUEST_FLEET });
  await phone.fire("F2");
  await phone.page.reload();
  await guest.fire("A1");
  await phone.fire("F3");
  expect(await phone.marked("enemy", "hit")).toEqual(["F2", "F3"]);
}

test("a rematch offer is still there after a refresh, on both sides", async ({ newPhone }) => {
  const [one, other] = [await newPhone(), await newPhone()];
  const { host, guest } = await openBattle(one.url);
  await host.act("resign");
  await one.takeSeat(host, "end");
  await other.takeSeat(guest, "end");
  await one.press("rematch.offer");
  await other.shows("rematch.accept");
  for (const { page } of [one, other]) await page.reload();
  await one.shows("rematch.withdraw");
  await other.press("rematch.accept");
  await one.isOn("placing");
});

test("a second tab on a seat is live too, and closing it never shows the player offline", async ({ newPhone }) => {
  const first = await newPhone();
  const { host, guest } = await openBattle(first.url);
  await first.takeSeat(host);
  host.close();
  await guest.act("sync");
  const from = guest.heard.length;
  const second = await first.newTab();
  await second.page.goto(`/r/${host.code}`);
  await second.fire("C6");
  await expect(first.cell("enemy", "C6")).toHaveAttribute("data-state", "miss");
  await second.page.close();
  await guest.fire("A1");
  await first.fire("D6");
  await guest.act("sync");
  expect(guest.heard.slice(from).map((view) => view.host.online)).not.toContain(false);
});

test("ten visitors open the link and leave, and the seat is still free", async ({ newPhone, server }) => {
  const host = await openRoom(server.url);
  for (let count = 0; count < 10; count++) {
    const visitor = await newPhone();
    await visitor.page.goto(`/r/${host.code}`);
    await visitor.isOn("join");
    await visitor.page.close();
  }
  expect((await host.act("sync")).guest).toBeNull();
});

test("with storage blocked, the game plays, and survives refreshes and a cut-off private link", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await phone.page.addInitScript(blockStorage);
  await playsThroughRefreshes(phone, phone.url);
  await phone.page.goto(`/r/${phone.code}#seat=abc`);
  await phone.shows("device.stale");
  await phone.isOn("battle");
  await phone.page.reload();
  await phone.isOn("battle");
});

test("with rubbish in storage, every screen still opens and the game plays", async ({ newPhone }) => {
  const phone = await newPhone();
  const { code } = await openRoom(phone.url);
  await phone.page.goto("/");
  const seat = { token: nextToken(), code, name: "x", opponent: { toString: 1 }, seenAt: 1e15 };
  const drafts = [["A1-Z9"], ["A1-A9999999999"], [7], [""], "A1-E1"].map((ships) => ({ token: 1, draft: { ships } }));
  const shaped = [
    [
      null,
      1,
      { token: "x" },
      seat,
      { ...seat, code: { toString: 1 } },
      { ...seat, seenAt: { valueOf: 1, toString: 1 } },
    ],
    ...drafts,
  ];
  for (const rubbish of ["{", "null", "7", '"fr"', ...shaped.map((value) => JSON.stringify(value))]) {
    await phone.page.evaluate(
      ([rubbish, code]) => {
        for (const key of ["language", "name", "sound", "seats", `room:${code}`]) {
          for (const area of [localStorage, sessionStorage]) area.setItem(`sufun:${key}`, rubbish);
        }
      },
      [rubbish, code],
    );
    for (const [path, screen] of [
      ["/", "home"],
      [`/r/${code}`, "join"],
    ]) {
      await phone.page.goto(path);
      await expect(phone.page.locator("main")).toBeVisible();
      await phone.isOn(screen);
    }
  }
  await playsThroughRefreshes(phone, phone.url);
});

test("over plain http from another name, create, invite, copy and play all work", async ({ newPhone, server }) => {
  const phone = await newPhone({ url: server.url.replace("127.0.0.1", LAN_NAME) });
  await playsThroughRefreshes(phone, server.url, async () => {
    expect(await phone.page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
    await expect(phone.page.locator(".note")).toHaveCount(0);
    await phone.press("copy");
    await phone.shows("copied");
    const other = await phone.newTab();
    await other.page.goto("/");
    await other.page.locator("input[name=code]").press("ControlOrMeta+V");
    await expect(other.page.locator("input[name=code]")).toHaveValue(await phone.roomLink());
    await other.page.close();
  });
});

test("the private link moves a seat to another device, and the token reaches no URL", async ({ newPhone }) => {
  const [phone, tablet] = [await newPhone(), await newPhone()];
  const { host } = await openBattle(phone.url);
  await phone.takeSeat(host);
  await phone.fromMenu("device.title");
  const requested = [];
  tablet.page
    .on("request", (request) => requested.push(request.url()))
    .on("websocket", (socket) => requested.push(socket.url()));
  await tablet.page.goto(await phone.page.getByLabel(phone.words("device.link")).inputValue());
  await tablet.fire("C6");
  expect(await tablet.roomLink()).toBe(await phone.roomLink());
  await tablet.page.reload();
  await expect(tablet.cells("own", "ship")).toHaveCount(17);
  expect(requested.join()).not.toContain(host.token);
});

test("a stale or cut-off private link says so, and the browser keeps its own seat", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url);
  await phone.takeSeat(guest);
  for (const token of [nextToken(), host.token.slice(0, 20), ""]) {
    for (const tab of [phone, await phone.newTab()]) {
      await tab.page.goto(`/r/${host.code}#seat=${token}`);
      await tab.shows("device.stale");
      await expect(tab.cell("own", "F2")).toHaveAttribute("data-state", "ship");
      expect(tab.page.url()).not.toContain("seat");
      if (tab !== phone) await tab.page.close();
    }
  }
});

test("a second tab, which asks for another name, does not forget the remembered one", async ({ newPhone }) => {
  const first = await newPhone();
  const code = await first.create("Sara");
  const second = await first.newTab();
  await second.page.goto(`/r/${code}`);
  await second.isOn("join");
  await second.link("home").click();
  await second.press("home.computer");
  await second.page.getByRole("button", { name: second.words("level.easy") }).click();
  await second.isOn("placing");
  await second.page.goto("/");
  await second.press("home.friend");
  await expect(second.page.locator("input[name=name]")).toHaveValue("Sara");
});

test("ships left on one device are gone once that round has been played on another", async ({ newPhone }) => {
  const phone = await newPhone();
  const host = await openRoom(phone.url, { bot: "easy" });
  await phone.takeSeat(host, "placing");
  await phone.place(HOST_FLEET.slice(0, 2));
  await phone.page.goto("/");
  await host.act("lock", { fleet: HOST_FLEET });
  await host.act("resign");
  await host.act("rematch", { want: true });
  await phone.page.goto(`/r/${host.code}`);
  await expect(phone.page.locator(".fraction")).toHaveText("0/17");
  await phone.place(HOST_FLEET.slice(0, 1));
  await phone.page.reload();
  await expect(phone.page.locator(".fraction")).toHaveText("5/17");
});

test("no amount of practice pushes out the seat of a game with a friend", async ({ newPhone }) => {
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
  await phone.practise("easy");
  const later = await phone.newTab();
  await later.page.goto(`/r/${host.code}`);
  await later.hasTurn();
});

test("a page's ping keeps its place on a crowded seat, and once pushed out it waits to be asked back", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const { host } = await openBattle(phone.url);
  host.close();
  await phone.page.clock.install();
  const sockets = [];
  phone.page.on("websocket", (socket) => sockets.push(socket));
  await phone.takeSeat(host);
  await phone.holdClock();
  const quiet = await host.again();
  await quiet.act("sync");
  const pong = sockets[0].waitForEvent("framereceived", ({ payload }) => payload === "pong");
  await phone.page.clock.fastForward(3000);
  await pong;
  for (let count = 0; count < 3; count++) await host.again();
  expect(await quiet.closed()).toBe(4001);
  await phone.isOn("battle");

  await phone.press("menu.title");
  await host.again();
  await phone.shows("notice.seatCrowded");
  await phone.page.clock.runFor(10_000);
  await expect(phone.page).toHaveTitle(phone.words("title"));
  await phone.shows("notice.seatCrowded");
  await phone.press("notice.seatCrowded.back");
  await phone.fire("C6");
  expect(sockets).toHaveLength(2);
});
