import { QueueClient } from "../../scripts/harness/client.js";
import { QUEUE } from "../../scripts/harness/probe.js";
import { storedRows } from "../support/database.js";
import { expect, test } from "../support/fixtures.js";

test("forty strangers at once get twenty rooms, each with both its seats @quick", async ({ server }) => {
  const queued = Array.from({ length: 40 }, () => new QueueClient(server.url));
  const players = await Promise.all(queued.map((client) => client.seated()));
  const rooms = Object.values(Object.groupBy(players, ({ code }) => code));
  expect(rooms.map((pair) => pair.map(({ view }) => view.you).sort())).toEqual(Array(20).fill(["guest", "host"]));
  expect(players[0].view).toMatchObject({ arranged: "queue", mode: "classic", clock: 30 });
  for (const player of [...queued, ...players]) player.close();
});

test("the queue hibernates while a player waits and pings, and wakes to pair them", async ({ probedServer }) => {
  const server = await probedServer();
  const first = await new QueueClient(server.url).waiting();
  const heartbeat = setInterval(() => first.socket.send("ping"), 1000);
  // Longer than the 10 s before hibernation, and the 15 s after which a silent socket counts as gone.
  await first.until(() => first.pongs > 16);
  clearInterval(heartbeat);
  expect(await server.counts(QUEUE)).toMatchObject({ wakes: 1, fetch: 1, alarm: 0, webSocketMessage: 0 });
  expect(await new QueueClient(server.url).matched()).toBe(await first.matched());
  expect((await server.counts(QUEUE)).wakes).toBe(2);
});

test("a player who has left is not paired, and a pair survives kill -9", async ({ probedServer }) => {
  const server = await probedServer();
  const leaver = await new QueueClient(server.url).waiting();
  leaver.close();
  await expect.poll(async () => (await server.counts(QUEUE)).webSocketClose).toBe(1);
  const [one, other] = [await new QueueClient(server.url).waiting(), new QueueClient(server.url)];
  const code = await one.matched();
  await server.kill();
  const [{ queue }] = storedRows(server)
    .map((row) => JSON.parse(row))
    .filter((row) => row.queue);
  expect(queue.pairs.map((pair) => pair.code)).toEqual([code]);
  await server.start();
  expect((await new QueueClient(server.url, other.token).seated()).view).toMatchObject({ code, you: "guest" });
});

test("the queue's route takes only a socket with both subprotocols, and no code leads to its object @quick", async ({
  server,
}) => {
  const statuses = [
    ["/api/queue/socket"],
    ["/api/queue/socket", { method: "POST" }],
    [`/api/rooms/${QUEUE}`, { headers: { authorization: `Bearer ${"a".repeat(32)}` } }],
  ];
  const answers = await Promise.all(statuses.map(([path, options]) => fetch(server.url + path, options)));
  expect(answers.map(({ status }) => status)).toEqual([426, 405, 404]);
  expect(await new QueueClient(server.url, "no-token").closed()).toBe(1006);
});
