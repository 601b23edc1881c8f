import {
  CELLS,
  Client,
  GUEST_FLEET,
  HOST_FLEET,
  joinRoom,
  openBattle,
  openRoom,
  waterAround,
} from "../../scripts/harness/client.js";
import { expect, test } from "../support/fixtures.js";
import { table } from "../support/inputs.js";
import { cellsOf } from "../support/page-modules.js";

async function hostWins({ host, guest }) {
  const misses = waterAround(HOST_FLEET);
  for (const at of GUEST_FLEET.flatMap(cellsOf)) {
    if ((await host.fire(at)).phase === "over") break;
    await guest.sees(({ host }) => host.shots.includes(at));
    await guest.fire(misses.shift());
  }
  await guest.sees(({ winner }) => winner);
}

test("a whole game tells the loser and a watcher of no unhit ship and no token @quick", async ({ server }) => {
  const { host, guest } = await openBattle(server.url);
  const watcher = await new Client(server.url, host.code).ready();
  await hostWins({ host, guest });
  await watcher.act("review");
  expect(watcher.view).toMatchObject({
    you: null,
    fleet: null,
    phase: "over",
    winner: "host",
    ending: "sunk",
    turn: 34,
  });
  expect(watcher.view.host).toMatchObject({ wins: 1, sunk: GUEST_FLEET, shown: null });
  const received = JSON.stringify([guest.received, watcher.received]);
  for (const secret of [...HOST_FLEET, host.token, guest.token]) expect(received + server.output).not.toContain(secret);
  await host.act("show");
  expect((await watcher.sees(({ host }) => host.shown)).host.shown).toEqual(HOST_FLEET);
});

test("a command has one reply, and only that carries its id @quick", async ({ server }) => {
  const { host, guest } = await openBattle(server.url);
  await guest.act("sync");
  const [hostFrom, guestFrom] = [host.received.length, guest.received.length];
  await host.ask("fire", { at: "K1" });
  await host.ask("fire", { at: "C6", colour: "unknown fields are ignored" });
  await host.ask("fire", { at: "D6", turn: 1 });
  await guest.act("sync");
  const told = (client, from) =>
    client.received.slice(from).map(({ type, reason, id }) => [reason ?? type, id !== undefined]);
  expect(told(host, hostFrom)).toEqual([
    ["bad_message", true],
    ["state", true],
    ["stale", true],
  ]);
  expect(told(guest, guestFrom)).toEqual([
    ["state", false],
    ["state", true],
  ]);
});

test("every illegal fleet is bad_fleet @quick", async ({ server }) => {
  const host = await openRoom(server.url);
  for (const { fleet, why } of table("cases/fleets").filter(({ fault }) => fault)) {
    expect(await host.ask("lock", { fleet }), why).toMatchObject({ reason: "bad_fleet" });
  }
});

test("a freed seat's sockets become watchers at once @quick", async ({ server }) => {
  const host = await openRoom(server.url);
  const guest = await joinRoom(server.url, host.code);
  const secondTab = await guest.again();
  await guest.act("lock", { fleet: GUEST_FLEET });
  await host.act("vacate");
  expect(await secondTab.sees(({ round }) => round === 2)).toMatchObject({ you: null, fleet: null, guest: null });
  expect(await secondTab.ask("lock", { fleet: GUEST_FLEET })).toMatchObject({ reason: "not_seated" });
});

test("a seat is online while it has any socket @quick", async ({ server }) => {
  const { host, guest } = await openBattle(server.url);
  const secondTab = await guest.again();
  guest.close();
  await guest.closed();
  expect((await host.act("sync")).guest.online).toBe(true);
  secondTab.close();
  await host.sees(({ guest }) => !guest.online);
  await guest.again();
  await host.sees(({ guest }) => guest.online);
});

for (const [bot, mode] of [
  ["easy", "salvo"],
  ["medium", "streak"],
  ["hard", "classic"],
]) {
  test(`the ${bot} computer plays ${mode} to the end, with a new fleet each round @quick`, async ({ server }) => {
    const host = await openRoom(server.url, { bot, mode });
    const fleets = [];
    for (const round of [1, 2]) {
      const start = await host.act("lock", { fleet: HOST_FLEET });
      expect(start.guest.shots.length > 0).toBe(round === 2);
      for (const at of CELLS) if (host.view.phase === "battle") await host.act("fire", { at });
      expect(host.view[host.view.winner].hits).toHaveLength(17);
      fleets.push(host.view.guest.shown);
      await host.act("rematch", { want: true });
    }
    expect(fleets[0]).not.toEqual(fleets[1]);
  });
}

test("the same shots give the same review in any room, and each round has its own @quick", async ({ server }) => {
  const rooms = [await openBattle(server.url), await openBattle(server.url)];
  for (const room of rooms) await hostWins(room);
  const [first, second] = [await rooms[0].host.act("review"), await rooms[1].guest.act("review")];
  expect(first.shots).toHaveLength(33);
  expect(second.shots).toEqual(first.shots);

  const { host, guest } = rooms[0];
  for (const player of [host, guest]) await player.act("rematch", { want: true });
  await host.sees(({ round }) => round === 2);
  for (const player of [host, guest]) await player.act("lock", { fleet: HOST_FLEET });
  await guest.fire("A1");
  await guest.act("resign");
  expect(await guest.act("review")).toMatchObject({ round: 2, shots: [{ by: "guest", at: "A1", result: "hit" }] });
});

test("a reaction reaches everyone present, and no one later @quick", async ({ server }) => {
  const { host, guest } = await openBattle(server.url);
  const reaction = { type: "react", by: "guest", emoji: "ouch" };
  expect(await guest.act("react", { emoji: "ouch" })).toMatchObject(reaction);
  expect(await host.until(() => host.received.find(({ type }) => type === "react"))).toEqual(reaction);
  expect(JSON.stringify((await host.again()).received)).not.toContain("ouch");
});
