// Bad networks and sleeping phones. Deadlines are checked on the page's own clock, held by the test.
import { GUEST_FLEET, HOST_FLEET, joinRoom, openBattle, openRoom } from "../../scripts/harness/client.js";
import { test as base, expect } from "../support/fixtures.js";

const test = base.extend({
  /** A phone behind the relay, whose timers can be held. */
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
  test(`with a silently dead socket, ${event} makes the page current with no time passing`, async ({
    phone,
    network,
    server,
  }) => {
    const { host, guest } = await openBattle(server.url);
    await phone.takeSeat(host);
    await phone.fire("C6");
    await phone.holdClock();
    network.goSilent();
    await guest.fire("A1");
    await expect(phone.cell("own", "A1")).toHaveAttribute("data-state", "ship");
    await fireEvent(phone, event);
    await expect(phone.cell("own", "A1")).toHaveAttribute("data-state", "hit");
    await phone.fire("D6");
  });
}

test("a page that stayed in front notices a silently dead socket within 7 s", async ({ phone, network, server }) => {
  const { host, guest } = await openBattle(server.url);
  await phone.takeSeat(host);
  await phone.fire("C6");
  await phone.holdClock();
  network.goSilent();
  await guest.fire("A1");
  await phone.page.clock.runFor(7000);
  await expect(phone.cell("own", "A1")).toHaveAttribute("data-state", "hit");
});

test("a connect that hangs is given up, the game stays on screen, and no shot is queued", async ({
  phone,
  network,
  server,
}) => {
  const { host, guest } = await openBattle(server.url);
  await phone.takeSeat(host);
  await phone.holdClock();
  network.hanging = true;
  await fireEvent(phone, "online");
  await expect.poll(() => network.socketsOpened).toBe(2);
  await expect(banner(phone)).toHaveText(phone.words("link.reconnecting"));
  await phone.cell("enemy", "C6").tap();
  await phone.shows("link.notSent");
  network.hanging = false;
  await phone.page.clock.runFor(5500);
  await expect(banner(phone)).toHaveCount(0);
  await phone.fire("D6");
  expect((await guest.act("sync")).host.shots).toEqual(["D6"]);
});

test("pagehide closes the socket, and a waiting page asks after its opponent", async ({ phone, server }) => {
  const { host, guest } = await openBattle(server.url);
  host.close();
  const sent = [];
  phone.page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  await phone.takeSeat(host);
  await phone.fire("C6");
  await phone.holdClock();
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
  network.reachable = false;
  network.cut();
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

test("a join, a lock and a shot whose replies are lost each happen once", async ({ phone, network, server }) => {
  const host = await openRoom(server.url);
  async function withReplyLost(action, happened) {
    await phone.holdClock();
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
  await phone.holdClock();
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
  network.reachable = false;
  network.cut();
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
  await phone.page.getByRole("link", { name: phone.words("home") }).click();
  const slow = Promise.withResolvers();
  await phone.page.route("/api/rooms", slow.resolve);
  await phone.press("home.friend");
  await phone.typeName("Sara");
  const [route, givenUp] = [
    await slow.promise,
    phone.page.waitForEvent("requestfailed", (request) => request.method() === "POST"),
  ];
  await phone.holdClock();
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
  const from = guest.heard.length;
  await phone.page.evaluate(() => [1, 2, 3].map(() => dispatchEvent(new Event("online"))));
  await expect(banner(phone)).toHaveCount(0);
  await phone.fire("C6");
  await guest.sees(({ turn }) => turn === 2);
  expect(guest.heard.slice(from).map((view) => view.host.online)).not.toContain(false);
});
