// Bad networks and sleeping phones. Timeouts are checked on the page's own clock, which the test pauses.

import {
  GUEST_FLEET,
  HOST_FLEET,
  joinRoom,
  openBattle,
  openRoom,
  waterAround,
} from "../../../scripts/harness/client.js";
import { test as base, expect } from "../../support/fixtures.js";
import { cellsOf } from "../../support/page-modules.js";

const test = base.extend({
  /** A phone behind the relay, with a fake clock that the test can pause. */
  async phone({ newPhone, network }, use) {
    const phone = await newPhone({ url: network.url });
    await phone.page.clock.install();
    await use(phone);
  },
});

const banner = ({ page }) => page.locator(".reconnecting");
const fireEvent = ({ page }, type) =>
  page.evaluate(
    (type) =>
      (type === "visibilitychange" ? document : window).dispatchEvent(
        type.startsWith("page") ? new PageTransitionEvent(type, { persisted: true }) : new Event(type),
      ),
    type,
  );

for (const event of ["visibilitychange", "pageshow", "online"]) {
  test(`with a silently dead socket, ${event} brings the page up to date at once`, async ({
    phone,
    network,
    server,
  }) => {
    const { host, guest } = await openBattle(server.url);
    await phone.takeSeat(host);
    await phone.fire("C6");
    await phone.pauseClock();
    network.goSilent();
    await guest.fire("A1");
    await expect(phone.cell("own", "A1")).toHaveAttribute("data-state", "ship");
    await fireEvent(phone, event);
    await expect(phone.cell("own", "A1")).toHaveAttribute("data-state", "hit");
    await phone.fire("D6");
  });
}

test("a visible page notices a silently dead socket within 7 s", async ({ phone, network, server }) => {
  const { host, guest } = await openBattle(server.url);
  await phone.takeSeat(host);
  await phone.fire("C6");
  await phone.pauseClock();
  network.goSilent();
  await guest.fire("A1");
  await phone.page.clock.runFor(7000);
  await expect(phone.cell("own", "A1")).toHaveAttribute("data-state", "hit");
});

test("a connection attempt that hangs is abandoned, the game stays on screen, and no shot is queued", async ({
  phone,
  network,
  server,
}) => {
  const { host, guest } = await openBattle(server.url);
  await phone.takeSeat(host);
  await phone.pauseClock();
  network.hanging = true;
  await fireEvent(phone, "online");
  await expect.poll(() => network.socketsOpened).toBe(2);
  await expect(banner(phone)).toHaveText(phone.text("link.reconnecting"));
  await phone.cell("enemy", "C6").tap();
  await phone.shows("link.notSent");
  network.hanging = false;
  await phone.page.clock.runFor(5500);
  await expect(banner(phone)).toHaveCount(0);
  await phone.fire("D6");
  expect((await guest.act("sync")).host.shots).toEqual(["D6"]);
});

test("pagehide closes the socket, and a waiting page polls for its opponent's presence", async ({ phone, server }) => {
  const { host, guest } = await openBattle(server.url);
  host.close();
  const sent = [];
  phone.page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  await phone.takeSeat(host);
  await phone.fire("C6");
  await phone.pauseClock();
  sent.length = 0;
  await phone.page.clock.fastForward(15_000);
  await expect.poll(() => sent.join()).toContain('"sync"');
  await guest.sees(({ host }) => host.online);
  await fireEvent(phone, "pagehide");
  await guest.sees(({ host }) => !host.online);
});

test("a host who is away while the guest joins and locks comes back to the right screen", async ({
  phone,
  network,
  server,
}) => {
  const code = await phone.create();
  network.cutOff();
  const guest = await joinRoom(server.url, code);
  await guest.act("lock", { fleet: GUEST_FLEET });
  await guest.sees(({ host }) => !host.online);
  await phone.isOn("invite");
  network.reachable = true;
  await fireEvent(phone, "visibilitychange");
  await phone.shows("placing.theyAreReady", { name: "Omar" });
  await phone.lock(HOST_FLEET);
  await phone.hasTurn();
});

test("a join, a lock and a shot whose replies are lost each happen once @quick", async ({ phone, network, server }) => {
  const host = await openRoom(server.url);
  async function withReplyLost(action, happened) {
    await phone.pauseClock();
    network.loseReplies();
    await action();
    await host.sees(happened);
    await expect(phone.page.locator(".busy, .pending")).toHaveCount(1);
    await phone.page.clock.resume();
    network.cut();
  }
  await phone.page.goto(`/r/${host.code}`);
  await phone.isOn("join");
  await withReplyLost(
    () => phone.typeName("Omar"),
    ({ guest }) => guest,
  );
  await phone.place(GUEST_FLEET);
  await withReplyLost(
    () => phone.press("placing.confirm"),
    ({ guest }) => guest.ready,
  );
  await phone.isOn("ready");
  await host.act("lock", { fleet: HOST_FLEET });
  await host.fire("C6");
  await phone.hasTurn();
  await withReplyLost(
    () => phone.cell("enemy", "A1").tap(),
    ({ turn }) => turn === 3,
  );
  await expect(phone.cell("enemy", "A1")).toHaveAttribute("data-state", "hit");
  await expect(phone.page.locator(".pending, .toast")).toHaveCount(0);
  expect(await host.act("sync")).toMatchObject({ turn: 3, guest: { name: "Omar", shots: ["A1"] } });
});

test("a shot made for the last round is refused in the rematch, and no mark remains", async ({
  phone,
  network,
  server,
}) => {
  const { host, guest } = await openBattle(server.url);
  await phone.takeSeat(host);
  await phone.fire("A1");
  await guest.fire("A1");
  await phone.hasTurn();
  await phone.pauseClock();
  network.holdReplies();
  await guest.act("resign");
  for (const player of [guest, host]) await player.act("rematch", { want: true });
  await guest.sees(({ round }) => round === 2);
  for (const player of [guest, host]) await player.act("lock", { fleet: HOST_FLEET });
  await guest.fire("E5");

  await phone.cell("enemy", "B1").tap();
  network.releaseReplies();
  await phone.shows("refused.stale");
  await expect(phone.cells("enemy", "empty")).toHaveCount(100);
  await expect(phone.page.locator(".pending, [data-state=hit]")).toHaveCount(0);
  expect((await guest.act("sync")).host.shots).toEqual([]);
});

test("with the server unreachable, creating says so and retries with the name kept", async ({ phone, network }) => {
  await phone.page.goto("/");
  await phone.press("home.friend");
  network.cutOff();
  await phone.typeName("Sara");
  await phone.shows("create.unreachable");
  await expect(phone.page.locator("input[name=name]")).toHaveValue("Sara");
  network.reachable = true;
  await phone.press("create.retry");
  await phone.isOn("invite");
});

test("a slow Create room that was dismissed never pulls the player out of another game", async ({ phone, server }) => {
  const { host } = await openBattle(server.url);
  await phone.takeSeat(host);
  await phone.link("home").click();
  const slow = Promise.withResolvers();
  await phone.page.route("/api/rooms", slow.resolve);
  await phone.press("home.friend");
  await phone.typeName("Sara");
  const [route, givenUp] = [
    await slow.promise,
    phone.page.waitForEvent("requestfailed", (request) => request.method() === "POST"),
  ];
  await phone.pauseClock();
  await phone.press("close");
  await phone.page.locator(".resume").click();
  await phone.isOn("battle");
  await route.continue();
  await givenUp;
  await phone.fire("C6");
  expect(phone.code).toBe(host.code);
});

test("a game on screen outlives kill -9 of the server, and says so when its room expires", async ({
  newPhone,
  ownServer,
}) => {
  const server = await ownServer();
  const phone = await newPhone({ url: server.url });
  const { host, guest } = await openBattle(server.url);
  await phone.takeSeat(host);
  await phone.fire("F2");
  await server.kill();
  await expect(banner(phone)).toBeVisible();
  await server.start();
  await (await guest.again()).fire("A1");
  await phone.fire("F3");
  expect(await phone.marked("enemy", "hit")).toEqual(["F2", "F3"]);
  await server.kill();
  await server.start({ ROOM_TTL_SECONDS: "1" });
  await phone.shows("notice.noRoom");
});

test("several wake-ups in a row never show the player offline", async ({ phone, server }) => {
  const { host, guest } = await openBattle(server.url);
  await phone.takeSeat(host);
  host.close();
  await host.closed();
  const from = guest.received.length;
  await phone.page.evaluate(() => [1, 2, 3].map(() => dispatchEvent(new Event("online"))));
  await expect(banner(phone)).toHaveCount(0);
  await phone.fire("C6");
  await guest.sees(({ turn }) => turn === 2);
  expect(guest.received.slice(from).map((view) => view.host.online)).not.toContain(false);
});

test("with a round trip of 6 s, a whole game is played with no reconnection after joining", async ({
  newPhone,
  network,
  server,
}) => {
  const phone = await newPhone({ url: network.url });
  const host = await openRoom(server.url, { mode: "salvo" });
  await host.act("lock", { fleet: HOST_FLEET });
  network.roundTrip = 6000;
  await phone.join(host.code);
  const sockets = network.socketsOpened;
  await phone.lock(GUEST_FLEET);
  const [targets, misses] = [HOST_FLEET.flatMap(cellsOf), waterAround(GUEST_FLEET)];
  while (targets.length) {
    do await host.fire(misses.pop());
    while (host.view.to_move === "host");
    await expect(phone.cells("own", "miss")).toHaveCount(host.view.host.shots.length);
    for (const at of targets.splice(0, 5)) await phone.cell("enemy", at).tap();
  }
  await phone.shows("end.won");
  expect(network.socketsOpened).toBe(sockets);
});

test("a salvo's taps are marked at once and fired in order, or dropped with a message", async ({
  phone,
  network,
  server,
}) => {
  const { host, guest } = await openBattle(server.url, { mode: "salvo" });
  await phone.takeSeat(host);
  await phone.pauseClock();
  network.holdReplies();
  for (const at of ["C6", "D6", "E6"]) await phone.cell("enemy", at).tap();
  await expect(phone.page.locator(".pending")).toHaveCount(3);
  network.releaseReplies();
  await expect(phone.cells("enemy", "miss")).toHaveCount(3);

  network.goSilent();
  for (const at of ["F6", "G6", "H6"]) await phone.cell("enemy", at).tap();
  await expect(phone.page.locator(".pending")).toHaveCount(2);
  await phone.page.clock.runFor(3500);
  await phone.shows("link.shotLost");
  await expect(phone.page.locator(".pending")).toHaveCount(0);
  expect((await guest.act("sync")).host.shots).toEqual(["C6", "D6", "E6"]);
});

for (const [label, sign] of [
  ["resign.title", ({ phase }) => phase === "over"],
  ["vacate.host", ({ you }) => !you],
]) {
  test(`on a silently dead socket the dialog of ${label} stays, and says that it did not happen`, async ({
    phone,
    network,
    server,
  }) => {
    const { host, guest } = await openBattle(server.url);
    await phone.takeSeat(host);
    await phone.fromMenu(label);
    await phone.pauseClock();
    network.goSilent();
    network.reachable = false;
    await phone.press(label);
    await phone.page.clock.runFor(3500);
    await expect(banner(phone)).toHaveCount(1);
    await expect(phone.button(label)).toHaveClass(/busy/);
    network.reachable = true;
    await fireEvent(phone, "online");
    await phone.shows("link.lost");
    await phone.press(label);
    await guest.sees(sign);
    await expect(phone.page.locator("dialog[open]")).toHaveCount(0);
  });
}

test("a hidden page does not try to reconnect, and a tap reconnects at once", async ({ phone, network, server }) => {
  const { host } = await openBattle(server.url);
  const sockets = [];
  await phone.takeSeat(host);
  await phone.pauseClock();
  phone.page.on("websocket", (socket) => sockets.push(socket));
  const hide = (value) =>
    phone.page.evaluate(
      (value) => void Object.defineProperty(document, "hidden", { value, configurable: true }),
      value,
    );
  await hide(true);
  network.cut();
  await expect(banner(phone)).toHaveCount(1);
  await phone.page.clock.runFor(120_000);
  await hide(false);
  await phone.page.locator("h1").tap();
  await expect(banner(phone)).toHaveCount(0);
  expect(sockets).toHaveLength(1);
});

test("on waking, the old socket is closed even while the new one hangs", async ({ phone, network, server }) => {
  await phone.takeSeat((await openBattle(server.url)).host);
  await phone.pauseClock();
  network.hanging = true;
  await fireEvent(phone, "visibilitychange");
  await expect.poll(network.socketsStillOpen).toBe(2);
  await phone.page.clock.runFor(1000);
  await expect.poll(network.socketsStillOpen).toBe(1);
});

test("a reload while a private link is connecting keeps the seat", async ({ phone, network, server }) => {
  const { host } = await openBattle(server.url);
  network.hanging = true;
  await phone.takeSeat(host, "notice-connecting");
  expect(phone.page.url()).not.toContain("#");
  network.hanging = false;
  await phone.page.reload();
  await phone.hasTurn();
});

test("the reaction picker closes on a tap elsewhere, which fires nothing, and when the connection drops", async ({
  phone,
  network,
  server,
}) => {
  const { host, guest } = await openBattle(server.url);
  const picker = phone.page.locator(".reactions.open");
  await phone.takeSeat(host);
  for (const elsewhere of [phone.page.locator("h1"), phone.cell("enemy", "C6")]) {
    await phone.press("react.open");
    await expect(picker).toHaveCount(1);
    await elsewhere.tap();
    await expect(picker).toHaveCount(0);
  }
  await phone.fire("J1");
  expect((await guest.act("sync")).host.shots).toEqual(["J1"]);
  await phone.press("react.open");
  await expect(picker).toHaveCount(1);
  network.cutOff();
  await expect(banner(phone)).toBeVisible();
  await expect(picker).toHaveCount(0);
});
