// A raid on the real runtime: its storage and its alarm. Its rules are tested in tests/rust.
import { numbered, openParty, reconnect } from "../../scripts/harness/party.js";
import { hunt, huntOf, seaBegins, startRaid } from "../../scripts/harness/raid.js";
import { storedRows } from "../support/database.js";
import { expect, test } from "../support/fixtures.js";

const lanesSeenBy = (tv) => tv.received.filter(({ type }) => type === "race").flatMap(({ lanes }) => lanes);

test("a shot writes one row, and reaches the TV but no other phone", async ({ probedServer }) => {
  const server = await probedServer();
  const { code, organiser, players } = await openParty(server.url, numbered(2));
  const [player, other] = players;
  await startRaid(organiser, { seconds: 600 });
  await other.act("sync");
  const [{ rows }, heard] = [await server.counts(code), other.received.length];

  await hunt(player, 3);
  await organiser.until(() => lanesSeenBy(organiser).length === 3);
  expect(lanesSeenBy(organiser)).toMatchObject([1, 2, 3].map((shots) => ({ player: 1, shots })));
  const reply = await other.act("race");
  expect(other.received.slice(heard)).toEqual([reply]);
  expect((await server.counts(code)).rows).toBe(rows + 3);
});

test("kill -9 while 64 players fire loses no shot that a player or the TV was told of", async ({ ownServer }) => {
  const server = await ownServer();
  const { organiser, players } = await openParty(server.url, numbered(64));
  await startRaid(organiser, { seas: 1, seconds: 600 });
  await Promise.all(players.map((player) => seaBegins(player)));
  const firing = Promise.allSettled(players.map((player) => hunt(player)));
  await organiser.until(() => lanesSeenBy(organiser).length > 4 * players.length);
  await server.kill();
  expect((await firing).map(({ status }) => status)).toContain("rejected");

  await server.start();
  const returned = await Promise.all(players.map(reconnect));
  await Promise.all(returned.map((player) => seaBegins(player)));
  for (const [index, { player, shots, hits }] of returned.map(huntOf).entries()) {
    const told = huntOf(players[index]);
    expect(shots.slice(0, told.shots.length)).toEqual(told.shots);
    expect(hits).toEqual(expect.arrayContaining(told.hits));
    expect(shots.length).toBeGreaterThanOrEqual(lanesSeenBy(organiser).filter((lane) => lane.player === player).length);
  }

  const hunts = await Promise.all(returned.map((player) => hunt(player)));
  const { table } = await (await reconnect(organiser)).seesStandings(({ raid }) => raid.stage === "pause");
  expect(table.toSorted((a, b) => a.player - b.player)).toMatchObject(
    hunts.map(({ player, score, shots }) => ({ player, score, shots: shots.length })),
  );
});

test("after a kill -9 in mid-sea, the stored alarm ends the sea with nobody connected", async ({ probedServer }) => {
  const server = await probedServer();
  // However long the kill takes, the alarm is left for after the restart.
  await server.fail("alarm");
  const { code, organiser, players } = await openParty(server.url, numbered(2));
  await startRaid(organiser, { seas: 1, seconds: 10 });
  const { score } = await hunt(players[0], 3);
  await server.kill();
  expect(storedRows(server).join()).toContain('"stage":"sea"');

  await server.start();
  await expect.poll(async () => (await server.counts(code))?.rows, { timeout: 60_000 }).toBeGreaterThan(0);
  expect(await server.counts(code)).toMatchObject({ fetch: 0, webSocketMessage: 0 });
  const { standings } = await reconnect(organiser);
  expect(standings.raid.stage).toBe("pause");
  expect(standings.table).toContainEqual(expect.objectContaining({ player: 1, shots: 3, score }));
});

test("with nobody sending, the alarm ends a sea, and then its pause", async ({ probedServer }) => {
  const server = await probedServer();
  const { code, organiser, players } = await openParty(server.url, numbered(2));
  await startRaid(organiser, { seas: 2, seconds: 5 });
  const [player] = players;
  await seaBegins(player, 2);
  const hunts = player.received.filter(({ type }) => type === "hunt");
  expect(hunts.slice(0, 3)).toMatchObject([
    { number: 1, over: false, fleet: null },
    { number: 1, over: true, fleet: expect.any(Array) },
    { number: 2, over: false, fleet: null },
  ]);
  // Two entries and the start.
  expect((await server.counts(code)).webSocketMessage).toBe(3);
});
