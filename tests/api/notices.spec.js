// Turn notices, from the real runtime to a push service on loopback. tests/rust/notices has the rules for who is told.
import { GUEST_FLEET, getRoom, HOST_FLEET, joinRoom, openBattle, openRoom } from "../../scripts/harness/client.js";
import { openParty } from "../../scripts/harness/party.js";
import { stayOnline } from "../support/clients.js";
import { expect } from "../support/fixtures.js";
import { test } from "../support/push-service.js";

const keyOf = async ({ url }) => (await (await fetch(`${url}/api/push/key`)).json()).key;

async function subscribeAndHide(client, { subscription }) {
  await client.act("notify", { subscription });
  await client.act("visibility", { visible: false });
}

test("a host who places and leaves is told of each step, through a restart @quick", async ({
  pushingServer: server,
  pushService,
}) => {
  const [key, browser] = [await keyOf(server), pushService.subscribe()];
  const left = await openRoom(server.url, { mode: "long" });
  await left.act("lock", { fleet: HOST_FLEET });
  await left.act("notify", { subscription: browser.subscription });
  const { pass } = await left.act("invite");
  await server.kill();
  await server.start();
  expect(await keyOf(server)).toBe(key);

  const guest = stayOnline(await joinRoom(server.url, left.code, "<b>عمر</b>"));
  const { notice, headers, claims, ...first } = await browser.got("joined");
  expect(notice).toMatchObject({ code: left.code, name: "<b>عمر</b>" });
  expect([first.key, claims.sub]).toEqual([key, server.url.replace("http:", "https:")]);
  expect(claims.exp - Date.now() / 1000).toBeLessThan(24 * 60 * 60);
  expect(headers).toMatchObject({ ttl: "604800", urgency: "high", topic: expect.stringMatching(/^[\w-]{1,32}$/) });
  await guest.act("lock", { fleet: GUEST_FLEET });
  await browser.got("joined", "turn");

  const host = await left.again();
  for (const at of ["A1", "C6", "D6", "E6"]) await host.fire(at);
  await host.act("visibility", { visible: false });
  for (const at of ["A1", "B1", "C6", "D6", "E6", "F6", "G6"]) await guest.fire(at);
  expect((await browser.got("joined", "turn", "turn")).notice.score).toEqual([1, 2]);
  await guest.act("resign");
  expect((await browser.got("joined", "turn", "turn", "over")).notice.won).toBe(true);
  await guest.act("rematch", { want: true });
  await browser.got("joined", "turn", "turn", "over", "rematch");

  const pushed = JSON.stringify(browser.pushes.map(({ text, headers }) => [text, headers]));
  for (const secret of [host.token, guest.token, pass, ...HOST_FLEET, ...GUEST_FLEET])
    expect(pushed).not.toContain(secret);
  const seen = JSON.stringify([guest.received, host.received, await (await getRoom(server.url, host.code)).json()]);
  for (const secret of ["/send/browser", ...Object.values(browser.subscription.keys)])
    expect(seen + server.output).not.toContain(secret);
});

test("two open pages get no notice and write one row a shot, until one falls silent", async ({
  pushingServer: server,
  pushService,
}) => {
  const { host, guest } = await openBattle(server.url);
  const browsers = [pushService.subscribe(), pushService.subscribe()];
  for (const [index, player] of [host, guest].entries()) await player.act("notify", browsers[index]);
  const { rows } = await server.counts(host.code);
  for (const at of ["C6", "D6", "E6", "F6"]) for (const player of [host, guest]) await player.fire(at);
  expect((await server.counts(host.code)).rows - rows).toBe(8);

  // The guest's phone has locked without a word: its socket stays open, and it sends no ping.
  await stayOnline(host).fire("G6");
  await browsers[1].got("turn");
  expect(browsers[0].pushes).toEqual([]);
});

test("a service that is busy is tried again, and one that has ended a subscription is not", async ({
  pushingServer: server,
  pushService,
}) => {
  const { host, guest } = await openBattle(server.url);
  const [busy, ended] = [pushService.subscribe([429, { "retry-after": "1" }]), pushService.subscribe([410])];
  await subscribeAndHide(guest, busy);
  await subscribeAndHide(host, ended);
  await host.fire("C6");
  await busy.got("turn", "turn");
  const { rows } = await server.counts(host.code);
  await guest.fire("C6");
  await ended.got("turn");
  // One row is the shot, and one drops the subscription. The probe counts them at the next message.
  await expect
    .poll(() => guest.act("sync").then(async () => (await server.counts(host.code)).rows))
    .toBeGreaterThanOrEqual(rows + 2);
  await host.fire("D6");
  await guest.fire("D6");
  await host.fire("E6");
  await busy.got("turn", "turn", "turn", "turn");
  expect(ended.pushes).toHaveLength(1);
});

test("a game goes on while a service hangs, and a redirect is not followed", async ({
  pushingServer: server,
  pushService,
}) => {
  const { host, guest } = await openBattle(server.url);
  const elsewhere = pushService.subscribe();
  const [hanging, moved] = [
    pushService.subscribe("hang"),
    pushService.subscribe([307, { location: elsewhere.subscription.endpoint }]),
  ];
  await subscribeAndHide(guest, hanging);
  await subscribeAndHide(host, moved);
  await host.fire("C6");
  await hanging.got("turn");
  expect((await guest.fire("C6")).turn).toBe(3);
  await server.printed(/answered 307.*push_failed/);
  expect([moved.pushes.length, elsewhere.pushes.length]).toEqual([1, 0]);
  expect(server.output).not.toContain("/send/browser");
});

test("a server with no list of its own refuses a service on loopback @quick", async ({ server, pushService }) => {
  const host = await openRoom(server.url);
  expect(await host.ask("notify", pushService.subscribe())).toMatchObject({ reason: "bad_subscription" });
});

test("a knockout's player is told that their match is ready", async ({ pushingServer: server, pushService }) => {
  const [{ organiser, players }, browser] = [await openParty(server.url, ["Sara", "Omar"]), pushService.subscribe()];
  await subscribeAndHide(players[0], browser);
  await organiser.start();
  expect((await browser.got("match")).notice).toMatchObject({ code: organiser.code, name: "Omar" });
});
