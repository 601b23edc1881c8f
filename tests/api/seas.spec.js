import { Client, HOST_FLEET, joinRoom, openBattle, openRoom } from "../../scripts/harness/client.js";
import { openParty } from "../../scripts/harness/party.js";
import { expect, test } from "../support/fixtures.js";

const QUICK = { size: 7, ships: [4, 3, 2], islands: [] };
const FLEET = ["A1-D1", "G3-G5", "C4-C5"];
const SHIP_CELLS = ["A1", "B1", "C1", "D1", "G3", "G4", "G5", "C4", "C5"];

/** Both lock the same quick fleet and fire at its cells, so the host wins by one shot. */
async function playQuickGame(host, guest) {
  for (const player of [host, guest]) await player.act("lock", { fleet: FLEET });
  for (const at of SHIP_CELLS) if ((await host.fire(at)).phase === "battle") await guest.fire(at);
  return guest.sees(({ winner }) => winner);
}

test("a quick game takes only a quick fleet, and nine hits win it @quick", async ({ server }) => {
  const host = await openRoom(server.url, { sea: "quick" });
  const guest = await joinRoom(server.url, host.code);
  expect(await host.ask("lock", { fleet: HOST_FLEET })).toMatchObject({ reason: "bad_fleet" });
  const over = await playQuickGame(host, guest);
  expect(over).toMatchObject({ sea: QUICK, winner: "host", ending: "sunk", turn: 18, host: { sunk: FLEET } });
  expect((await guest.act("review")).shots).toHaveLength(17);
});

test("each weapon works once, and the opponent sees all that it shows @quick", async ({ server }) => {
  const { host, guest } = await openBattle(server.url, { arsenal: true, mode: "salvo" });
  const moves = [
    { weapon: "sonar", at: "E2", count: 4 },
    { weapon: "torpedo", at: "H3", cells: ["A3", "B3", "C3", "D3", "E3", "F3"] },
    { weapon: "barrage", at: "A9", cells: ["A8", "A9", "B9", "A10"] },
  ];
  for (const { weapon, at } of moves) {
    await host.act("fire", { weapon, at });
    expect(await host.ask("fire", { weapon, at: "H8" })).toMatchObject({ reason: "no_weapon" });
  }
  expect(await guest.sees(({ turn }) => turn === 4)).toMatchObject({
    moves,
    host: { hits: ["F3", "A9", "B9"], sunk: ["A9-B9"], weapons: [], soundings: [{ at: "E2", count: 4 }] },
    guest: { weapons: ["sonar", "torpedo", "barrage"] },
  });
});

test("a quick knockout is played on the quick sea", async ({ server }) => {
  const { organiser, players } = await openParty(server.url, ["Sara", "Omar"], { sea: "quick" });
  await organiser.start();
  const { sea, matches } = await organiser.seesStandings(({ matches }) => matches[0].room);
  expect(sea).toEqual(QUICK);
  const [{ room, players: ids }] = matches;
  const [host, guest] = await Promise.all(ids.map((id) => new Client(server.url, room, players[id - 1].token).ready()));
  await playQuickGame(host, guest);
  expect((await organiser.seesStandings(({ champion }) => champion)).champion).toBe(ids[0]);
});

test("kill -9 in an arsenal game loses no move and gives back no weapon", async ({ ownServer }) => {
  const server = await ownServer();
  const before = await openRoom(server.url, { sea: "quick", arsenal: true, bot: "hard" });
  await before.act("lock", { fleet: FLEET });
  await before.act("fire", { weapon: "sonar", at: "D4" });
  await before.act("fire", { weapon: "torpedo", at: "A2" });
  await server.kill();
  await server.start();
  const host = await before.again();
  expect({ ...host.view, id: before.view.id }).toEqual(before.view);
  expect(host.view.guest.weapons).not.toContain("torpedo");
  expect(await host.ask("fire", { weapon: "sonar", at: "B2" })).toMatchObject({ reason: "no_weapon" });
  expect(await host.ask("fire", { at: "H1" })).toMatchObject({ reason: "bad_cell" });
  expect((await host.act("fire", { weapon: "barrage", at: "D4" })).host.weapons).toEqual([]);
});
