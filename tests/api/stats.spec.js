// The owner's daily stats.

import { getRoom, openBattle, openRoom, QueueClient } from "../../scripts/harness/client.js";
import { numbered, openParty, playUntil } from "../../scripts/harness/party.js";
import { STATS } from "../../scripts/harness/probe.js";
import { hunt, openChallenge, startRaid } from "../../scripts/harness/raid.js";
import { report, rowsWritten } from "../../scripts/operator/usage.js";
import { runScript } from "../support/command.js";
import { expect, test } from "../support/fixtures.js";

const STATS_SECRET = "a secret of the owner's";
const ask = (url, secret) =>
  fetch(`${url}/api/stats`, { headers: secret ? { authorization: `Bearer ${secret}` } : {} });

/** Over all days, since a test may run across midnight. */
async function totals(url) {
  const { days } = await (await ask(url, STATS_SECRET)).json();
  const sums = {};
  for (const [name, count] of Object.values(days).flatMap(Object.entries)) sums[name] = (sums[name] ?? 0) + count;
  return sums;
}

const pairTwo = (url) => Promise.all([new QueueClient(url).matched(), new QueueClient(url).matched()]);

async function playAndResign(url) {
  const { host, guest } = await openBattle(url);
  await host.fire("A1");
  await guest.act("resign");
  return { host, guest };
}

test("with no secret set, nothing is counted or shown", async ({ probedServer }) => {
  const server = await probedServer({ STATS_SECRET: " " });
  await playAndResign(server.url);
  for (const secret of [undefined, " ", STATS_SECRET]) expect((await ask(server.url, secret)).status).toBe(404);
  expect(await server.counts(STATS)).toBeUndefined();
  expect(await runScript(["stats", server.url], { STATS_SECRET })).toEqual({
    code: 1,
    printed: expect.stringMatching(/^Counting is off there.* secret put STATS_SECRET\n$/),
  });
});

test("a game adds two rows, every kind is counted, and only the secret reads it @quick", async ({ probedServer }) => {
  const server = await probedServer({ STATS_SECRET });
  const { url } = server;
  const { host, guest } = await playAndResign(url);
  await expect.poll(() => totals(url)).toEqual({ "friend.made": 1, "friend.joined": 1, "friend.finished": 1 });
  expect((await server.counts(STATS)).rows).toBe(2);

  for (const player of [host, guest]) await player.act("rematch", { want: true });
  await openRoom(url, { bot: "easy" });
  const alone = await new QueueClient(url).waiting();
  alone.close();
  await expect.poll(() => totals(url)).toMatchObject({ "queue.nobody": 1 });
  await pairTwo(url);
  const { organiser, players } = await openParty(url, ["سارة", "Omar"]);
  await organiser.start();
  await playUntil(organiser, players);
  const once =
    "friend.made friend.joined friend.finished friend.rematches computer.made computer.joined queue.nobody stranger.made stranger.joined gathering.made match.made match.joined match.finished";
  const expected = Object.fromEntries(once.split(" ").map((name) => [name, 1]));
  await expect.poll(() => totals(url)).toEqual(expected);
  await server.kill();
  await server.start();
  expect(await totals(url)).toEqual(expected);

  for (const secret of [undefined, "wrong", `${STATS_SECRET}x`, host.token])
    expect((await ask(url, secret)).status).toBe(403);
  const { code, printed } = await runScript(["stats", url], { STATS_SECRET });
  expect(code).toBe(0);
  expect(printed).toMatch(/^With a friend +1 +1 +1 +1$/m);
  expect((await runScript(["stats", url], { STATS_SECRET: "wrong" })).printed).toContain("is not the secret");
  expect(await runScript(["stats", url], { STATS_SECRET: "سر" })).toEqual({
    code: 2,
    printed: expect.not.stringContaining("سر"),
  });
  expect(server.output).not.toContain(STATS_SECRET);
});

test("a full raid and a challenge are counted, and reported", async ({ ownServer }) => {
  const { url } = await ownServer({ vars: { STATS_SECRET } });
  const { organiser } = await openParty(url, numbered(64));
  await organiser.act("finish", { edition: (await startRaid(organiser)).edition });
  await startRaid(organiser);
  const { hunters } = await openChallenge(url, numbered(3));
  for (const hunter of hunters.slice(1)) await hunt(hunter);
  await expect
    .poll(() => totals(url))
    .toEqual({
      "gathering.made": 1,
      "raid.started": 2,
      "raid.finished": 1,
      "raid.players": 64,
      "challenge.made": 1,
      "challenge.hunts": 2,
    });
  expect((await runScript(["stats", url], { STATS_SECRET })).printed).toContain(
    "Raids: 2 started, 1 finished\nPlayers in finished raids: 64\nChallenges: 1\nFinished hunts in challenges: 2\n",
  );
});

test("a wait that the server ends is counted once", async ({ ownServer }) => {
  const { url } = await ownServer({ vars: { STATS_SECRET } });
  // So that the queue has a row when the socket's close event comes.
  await pairTwo(url);
  const rude = await new QueueClient(url).waiting();
  rude.socket.send(new Uint8Array(1));
  await rude.closed();
  await pairTwo(url);
  await expect.poll(() => totals(url)).toEqual({ "queue.nobody": 1, "stranger.made": 2, "stranger.joined": 2 });
});

test("a friend who never finishes is counted when the room expires", async ({ ownServer }) => {
  const server = await ownServer({ vars: { STATS_SECRET } });
  const { url } = server;
  const { host } = await openBattle(url);
  await expect.poll(() => totals(url)).toEqual({ "friend.made": 1 });
  await server.kill();
  await server.start({ STATS_SECRET, ROOM_TTL_SECONDS: "1" });
  await expect.poll(async () => (await getRoom(url, host.code, host.token)).status).toBe(404);
  await expect.poll(() => totals(url)).toEqual({ "friend.made": 1, "friend.joined": 1 });
});

test("the secret is never sent in the clear to another computer", async () => {
  // Loopback all the same, so that this test could not send it anywhere.
  expect(await runScript(["stats", "http://127.0.0.2:9"], { STATS_SECRET })).toEqual({
    code: 2,
    printed: expect.stringContaining("https://"),
  });
});

for (const fault of ["fails", "hangs"]) {
  test(`a game is played to its end while the stats object ${fault}`, async ({ probedServer }) => {
    const server = await probedServer({ STATS_SECRET, STATS_FAULT: fault });
    const { host } = await playAndResign(server.url);
    expect((await host.sees(({ winner }) => winner)).winner).toBe("host");
    await expect.poll(async () => (await server.counts(STATS))?.refused).toBe(2);
    if (fault === "fails") await server.printed(/"event":"count_failed"/);
  });
}

test("the report has a line for each day, with its bar and its share of the free plan @quick", () => {
  const busy = {
    "friend.made": 120,
    "friend.joined": 110,
    "friend.finished": 90,
    "friend.rematches": 50,
    "queue.nobody": 5,
  };
  expect(rowsWritten(busy)).toBe((90 + 50 + 20 / 2) * 98 + (10 + 5) * 4);
  expect(rowsWritten({ "raid.players": 24, "challenge.made": 1, "challenge.hunts": 10 })).toBe(24 * 250 + 4 + 10 * 30);
  const days = { 20700: busy, 20811: busy, 20813: { "computer.made": 1, "computer.joined": 1, "gathering.made": 2 } };
  const lines = report({ today: 20813, days }).split("\n");
  expect(lines[1]).toMatch(/^2026-11-29 /);
  expect(lines.slice(26, 29)).toEqual([
    "2026-12-24    120  ████████████     110        90         50      14.8%",
    "2026-12-25      0                     0         0          0       0.0%",
    "2026-12-26      1  ▏                  1         0          0      <0.1%",
  ]);
  expect(lines).toEqual(expect.arrayContaining(["Parties: 2", "Waits for a stranger that found nobody: 5"]));
  expect(report({ today: 20813, days: {} })).toBe("Counting is on, and nobody has played yet.");
});
