import {
  Client,
  joinRoom,
  nextToken,
  openBattle,
  openRoom,
  postRoom,
  QueueClient,
} from "../../scripts/harness/client.js";
import { expectLimit } from "../support/clients.js";
import { expect, test } from "../support/fixtures.js";

const LIMITED = { vars: { RATE_LIMITS: "on" } };

test("a message may be 2 KiB of text; more, or binary, closes only that socket @quick", async ({ server }) => {
  const { host, guest } = await openBattle(server.url);
  host.socket.send('{"type":"sync","id":99}'.padEnd(2048));
  await host.until(() => host.received.some(({ id }) => id === 99));
  for (const payload of [" ".repeat(2049), "ب".repeat(1025), new Uint8Array(1)]) {
    const second = await host.again();
    second.socket.send(payload);
    expect(await second.closed()).toBe(4009);
  }
  await host.fire("C6");
  expect((await guest.sees(({ turn }) => turn === 2)).host.online).toBe(true);
});

test("a huge message never enters the memory that the rooms share", async ({ probedServer }) => {
  const { url } = await probedServer();
  const host = await openRoom(url);
  const bytes = 8_000_000;
  for (const payload of ["x".repeat(bytes), new Uint8Array(bytes)]) {
    const second = await host.again();
    second.socket.send(payload);
    expect(await second.closed()).toBe(4009);
  }
  expect(await (await fetch(`${url}/api/probe/memory`)).json()).toBeLessThan(bytes);
});

test("a seat keeps only four of the sockets that watched with its token @quick", async ({ server }) => {
  const host = await openRoom(server.url);
  const sockets = [await new Client(server.url, host.code).ready()];
  await sockets[0].act("sync");
  while (sockets.length < 5) sockets.push(await sockets[0].again());
  await sockets[4].act("join", { name: "Omar" });
  await expect.poll(() => sockets.map(({ closeCode }) => closeCode)).toEqual([4001, 0, 0, 0, 0]);
});

test("a freed guest counts as a watcher, so a room at the watcher limit closes its longest-idle one @quick", async ({
  server,
}) => {
  const host = await openRoom(server.url);
  const guest = await joinRoom(server.url, host.code);
  for (let count = 0; count < 50; count++) await new Client(server.url, host.code).ready();
  await host.act("vacate");
  expect(await guest.closed()).toBe(4003);
});

test("a fifth socket on a seat evicts the one idle for longest, and a ping counts as activity @quick", async ({
  server,
}) => {
  const sockets = [await openRoom(server.url)];
  while (sockets.length < 4) sockets.push(await sockets[0].again());
  for (const socket of sockets) await socket.act("sync");
  // The runtime's clock has whole milliseconds, so one ping could tie with the last sync but one.
  while (sockets[0].pongs < 20) {
    const pongs = sockets[0].pongs;
    sockets[0].socket.send("ping");
    await sockets[0].until(() => sockets[0].pongs > pongs);
  }
  await sockets[0].again();
  expect(await sockets[1].closed()).toBe(4001);
  for (const index of [0, 2, 3]) expect((await sockets[index].act("sync")).you).toBe("host");
});

test("a 51st watcher evicts the first, and never a player @quick", async ({ server }) => {
  const host = await openRoom(server.url);
  const first = await new Client(server.url, host.code).ready();
  await first.act("sync");
  for (let count = 1; count < 50; count++) await new Client(server.url, host.code).ready();
  expect(first.closeCode).toBe(0);
  await new Client(server.url, host.code).ready();
  expect(await first.closed()).toBe(4003);
  expect((await host.act("sync")).you).toBe("host");
});

test("a flood gets a burst of 40, then refusals, then 4008, and the game goes on @quick", async ({ ownServer }) => {
  const { host, guest } = await openBattle((await ownServer(LIMITED)).url);
  const flooder = await host.again();
  const started = Date.now();
  // Each refill starts the run of refusals again, so a slow machine needs many tries.
  for (let id = 0; id < 5000; id++) flooder.socket.send(JSON.stringify({ type: "sync", id }));
  const firstRefusal = () => flooder.received.find(({ reason }) => reason === "too_fast");
  const { id: accepted } = await flooder.until(firstRefusal);
  // The allowance refills by one message every 100 ms, so a slow machine gets a few more through.
  expect(accepted).toBeLessThanOrEqual(40 + Math.ceil((Date.now() - started) / 100));
  expect(await flooder.closed()).toBe(4008);
  const replies = flooder.received.slice(1).map(({ type, reason }) => reason ?? type);
  expect(replies.slice(0, 40)).toEqual(Array(40).fill("state"));
  expect(replies.slice(-41)).toEqual(["state", ...Array(40).fill("too_fast")]);
  await host.fire("C6");
  await guest.sees(({ turn }) => turn === 2);
});

test("one address may make 60 rooms a minute @quick", async ({ ownServer }) => {
  const { url } = await ownServer(LIMITED);
  await expectLimit(60, async () => {
    const response = await postRoom(url, { name: "Zed", token: nextToken() });
    return (await response.json()).reason === "too_fast" && response.status === 429;
  });
});

test("one address may open 240 sockets to the queue a minute", async ({ ownServer }) => {
  const [{ url }, token] = [await ownServer(LIMITED), nextToken()];
  await expectLimit(240, async () => {
    const queued = new QueueClient(url, token);
    await queued.until(() => queued.received.length || queued.closeCode);
    queued.close();
    return queued.closeCode === 4008;
  });
});
