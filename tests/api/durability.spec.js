import {
  CELLS,
  Client,
  getRoom,
  HOST_FLEET,
  joinRoom,
  nextToken,
  openBattle,
  openRoom,
  postRoom,
} from "../../scripts/harness/client.js";
import { PROBED } from "../../scripts/harness/probe.js";
import { withServer } from "../../scripts/harness/server.js";
import { failWrites, replaceRow, storedRows } from "../support/database.js";
import { expect, test } from "../support/fixtures.js";
import { table } from "../support/inputs.js";

test("kill -9 in the middle of many games loses no shot that anyone was told of @quick", async ({ ownServer }) => {
  const server = await ownServer();
  const rooms = await Promise.all(Array.from({ length: 30 }, () => openBattle(server.url)));
  const players = rooms.flatMap(Object.values);
  const firing = Promise.allSettled(
    players.map(async (player) => {
      for (const at of CELLS) await player.fire(at);
    }),
  );
  await rooms[0].host.sees(({ turn }) => turn > 20);
  await server.kill();
  await firing;

  await server.start();
  for (const player of players) {
    const { view } = await player.again();
    expect(view).toMatchObject({ you: player.view.you, fleet: player.view.fleet, phase: "battle" });
    for (const seat of ["host", "guest"]) {
      expect(view[seat].shots).toEqual(CELLS.slice(0, view[seat].shots.length));
      expect(view[seat].shots.length).toBeGreaterThanOrEqual(player.view[seat].shots.length);
    }
  }
});

test("an idle room hibernates through pings, and wakes with its game, sockets and presence", async ({
  probedServer,
}) => {
  const server = await probedServer();
  const { host, guest } = await openBattle(server.url);
  await host.fire("C6");
  const watcher = await new Client(server.url, host.code).ready();
  const heartbeat = setInterval(() => host.socket.send("ping"), 1000);
  // A sync wakes the room, so they are far apart. They continue until the silent guest counts as offline.
  await expect
    .poll(async () => (await watcher.act("sync")).guest.online, { intervals: [16_000], timeout: 100_000 })
    .toBe(false);
  clearInterval(heartbeat);
  expect(watcher.view.host.online).toBe(true);
  const counts = await server.counts(host.code);
  expect(counts.wakes).toBeGreaterThan(1);
  expect(counts.webSocketMessage).toBeLessThan(host.pongs);

  expect((await guest.fire("A1")).host).toMatchObject({ shots: ["C6"], online: true });
  expect((await host.sees(({ turn }) => turn === 3)).guest).toMatchObject({ hits: ["A1"], online: true });
});

test("a change writes one row; refusals, reactions, watchers and flapping write none @quick", async ({
  probedServer,
}) => {
  const server = await probedServer();
  const { host, guest } = await openBattle(server.url);
  const rows = async () => (await server.counts(host.code)).rows;
  // The room, its alarm, the join and two locks.
  expect(await rows()).toBe(5);
  guest.close();
  for (let count = 0; count < 10; count++) {
    for (const visitor of [await guest.again(), await new Client(server.url, host.code).ready()]) {
      await visitor.ask("react", { emoji: "hello" });
      await visitor.ask("fire", { at: "A1" });
      visitor.close();
    }
  }
  await host.sees(({ guest }) => !guest.online);
  expect(await rows()).toBe(5);
  await host.fire("C6");
  expect(await rows()).toBe(6);
});

test("a write that fails is not broadcast, and does not change the room in memory", async ({ ownServer }) => {
  const server = await ownServer();
  const before = await openBattle(server.url, { name: "Sara" });
  await server.kill();
  failWrites(server);
  await server.start();
  const [host, guest] = [await before.host.again(), await before.guest.again()];

  expect(await host.ask("fire", { at: "C6" })).toMatchObject({ reason: "unavailable" });
  expect(await host.act("sync")).toMatchObject({ turn: 1, to_move: "host" });
  expect(await guest.act("sync")).toMatchObject({ turn: 1, to_move: "host" });
  expect(JSON.stringify(guest.received)).not.toContain("C6");
  const [line] = await server.printed(/\{.*write_failed.*\}/);
  expect(JSON.parse(line)).toMatchObject({ room: host.code });
  for (const secret of ["Sara", host.token, ...HOST_FLEET]) expect(server.output).not.toContain(secret);
});

test("a room of an unknown format is unavailable, and not even its alarm touches it", async ({ probedServer }) => {
  const server = await probedServer({ ROOM_TTL_SECONDS: "2" });
  // However long the kill takes, the alarm is left for after the restart.
  await server.fail("alarm");
  const token = nextToken();
  const { code } = await (await postRoom(server.url, { name: "Zed", token })).json();
  await server.kill();
  const future = JSON.stringify({ format: 99, room: "from a later release" });
  replaceRow(server, code, future);
  await server.start();
  // No socket has asked yet, so this is the alarm.
  await server.printed(/room_unreadable/);
  expect(await new Client(server.url, code, token).closed()).toBe(4010);
  await server.kill();
  expect(storedRows(server)).toEqual([future]);
});

test("rooms stored in each format open on the runtime @quick", async ({ ownServer }) => {
  // The fixtures are old, and must not expire.
  const server = await ownServer({ vars: { ROOM_TTL_SECONDS: "4000000000" } });
  const cases = [1, 2, 7, 8, 10]
    .flatMap((format) => table(`fixtures/rooms-format-${format}`))
    .filter(({ stored }) => !stored.room.clock);
  const codes = await Promise.all(cases.map(async () => (await openRoom(server.url)).code));
  await server.kill();
  for (const [index, { stored }] of cases.entries()) replaceRow(server, codes[index], JSON.stringify(stored));
  await server.start();
  for (const [index, { stored, views, why }] of cases.entries()) {
    for (const [token, expected] of Object.entries(views)) {
      const { view } = await new Client(server.url, codes[index], token, { pass: stored.room.access?.pass }).ready();
      for (const side of [expected.host, expected.guest]) delete side?.online;
      expect(view, why).toMatchObject(expected);
    }
  }
});

test("a shot costs one row, and does not move the alarm", async ({ probedServer }) => {
  const server = await probedServer();
  const { host, guest } = await openBattle(server.url);
  for (const at of ["C6", "D6"]) for (const seat of [host, guest]) await seat.fire(at);
  // Four changes before the first shot, and the alarm.
  await expect.poll(() => server.counts(host.code)).toMatchObject({ rows: 4 + 1 + 4 });
});

test("the alarm deletes an expired room that nobody asks for, and its sockets get 4004 @quick", async ({
  probedServer,
}) => {
  const server = await probedServer({ ROOM_TTL_SECONDS: "2" });
  const make = async (token) => (await (await postRoom(server.url, { name: "Zed", token })).json()).code;
  const [untouched, token] = [await make(nextToken()), nextToken()];
  const host = new Client(server.url, await make(token), token);
  host.socket.onopen = () => host.socket.send('{"type":"sync"}');
  expect(await host.closed()).toBe(4004);
  // The room, its alarm and the deletion.
  await expect.poll(() => server.counts(untouched)).toMatchObject({ alarm: 1, rows: 3 });
  await server.kill();
  expect(storedRows(server)).toEqual([]);
});

test("a wrong code stores nothing, and a link or a QR code touches no room @quick", async ({ probedServer }) => {
  const server = await probedServer();
  for (const path of ["/r/111111", "/api/rooms/111111/qr.svg"])
    expect((await fetch(server.url + path)).status).toBe(200);
  expect(await server.counts("111111")).toBeUndefined();
  expect(await new Client(server.url, "111111").closed()).toBe(4004);
  expect(await server.counts("111111")).toMatchObject({ fetch: 1, rows: 0 });
  await server.kill();
  expect(storedRows(server)).toEqual([]);
});

test("a code that collides never overwrites a room: longer codes are tried, and then the request fails @quick", async ({
  probedServer,
}) => {
  const server = await probedServer({ SAME_SEED: "yes" });
  const hosts = [];
  while (hosts.length < 9) hosts.push(await openRoom(server.url));
  expect(hosts.map(({ code }) => code.length)).toEqual([6, 6, 6, 7, 7, 7, 8, 8, 8]);
  await joinRoom(server.url, hosts[0].code);
  const refused = await postRoom(server.url, { name: "Zed", token: nextToken() });
  expect([refused.status, (await refused.json()).reason]).toEqual([503, "unavailable"]);
  expect((await hosts[0].again()).view).toMatchObject({ you: "host", guest: { name: "Omar" } });
});

test("a socket call that throws in one room leaves the others as they were", async ({ probedServer }) => {
  const server = await probedServer({ FALLIBLE: "yes" });
  const { host, guest } = await openBattle(server.url);
  await server.fail("getWebSockets", "setWebSocketAutoResponse");
  const other = await openRoom(server.url);
  await server.fail("acceptWebSocket");
  expect(await new Client(server.url, other.code).closed()).toBe(4010);
  expect(await new Client(server.url, other.code, other.token).closed()).toBe(4010);
  other.close();
  await expect.poll(async () => (await (await getRoom(server.url, other.code)).json()).host.online).toBe(false);
  await host.fire("C6");
  await guest.fire("C6");
  await server.printed(/sockets_failed.*sockets_failed.*answer_failed.*answer_failed/s);
});

test("a room whose alarm was lost gets one when someone connects", async ({ probedServer }) => {
  const server = await probedServer({ FALLIBLE: "yes" });
  await server.fail("setAlarm");
  const host = await openRoom(server.url);
  await server.printed(/upkeep_failed/);
  await server.fail();
  expect(await server.counts(host.code)).toMatchObject({ rows: 1 });
  await host.again();
  await expect.poll(() => server.counts(host.code)).toMatchObject({ rows: 2 });
});

test("a deletion that fails sets the alarm again", async ({ probedServer }) => {
  const server = await probedServer({ FALLIBLE: "yes", ROOM_TTL_SECONDS: "2" });
  await server.fail("deleteAll");
  const { code } = await (await postRoom(server.url, { name: "Zed", token: nextToken() })).json();
  await server.printed(/upkeep_failed/);
  // The room, its alarm, and the new alarm. The handler has ended well, so the runtime will not give up on it.
  await expect.poll(() => server.counts(code)).toMatchObject({ alarm: 1, rows: 3 });
});

test("a WebAssembly trap in one room ends the shared instance, and every room continues from storage", async () => {
  // Not `ownServer`, which allows no uncaught error.
  await withServer(PROBED, async (server) => {
    const [struck, other] = [await openBattle(server.url), await openBattle(server.url)];
    await other.host.fire("A1");
    await fetch(`${server.url}/api/probe/trap`);
    struck.host.socket.send(JSON.stringify({ type: "sync" }));
    await server.printed(/Uncaught/);
    await other.guest.fire("A1");
    expect((await other.host.sees(({ turn }) => turn === 3)).host.hits).toEqual(["A1"]);
    expect((await (await struck.host.again()).fire("A1")).turn).toBe(2);
  });
});
