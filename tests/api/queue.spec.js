import { Seeker } from "../../scripts/harness/client.js";
import { QUEUE } from "../../scripts/harness/probe.js";
import { expect, test } from "../support/fixtures.js";
import { storedRows } from "../support/stored.js";

test("forty strangers at once get twenty rooms, each with both its seats", async ({ server }) => {
  const seekers = Array.from({ length: 40 }, () => new Seeker(server.url));
  const players = await Promise.all(seekers.map((seeker) => seeker.seated()));
  const rooms = Object.values(Object.groupBy(players, ({ code }) => code));
  expect(rooms.map((pair) => pair.map(({ view }) => view.you).sort())).toEqual(Array(20).fill(["guest", "host"]));
  expect(players[0].view).toMatchObject({ arranged: "queue", mode: "classic", clock: 30 });
  for (const player of [...seekers, ...players]) player.close();
});

test("the queue sleeps while one waits and pings, and wakes to pair them", async ({ probedServer }) => {
  const server = await probedServer();
  const first = await new Seeker(server.url).waiting();
  const heartbeat = setInterval(() => first.socket.send("ping"), 1000);
  // Past the 10 s before sleep, and the 15 s after which only a ping shows that it is there.
  await first.until(() => first.pongs > 16);
  clearInterval(heartbeat);
  expect(await server.counts(QUEUE)).toMatchObject({ wakes: 1, fetch: 1, alarm: 0, webSocketMessage: 0 });
  expect(await new Seeker(server.url).matched()).toBe(await first.matched());
  expect((await server.counts(QUEUE)).wakes).toBe(2);
});

test("one who has left is not paired, and a pair outlasts kill -9", async ({ probedServer }) => {
  const server = await probedServer();
  const leaver = await new Seeker(server.url).waiting();
  leaver.close();
  await expect.poll(async () => (await server.counts(QUEUE)).webSocketClose).toBe(1);
  const [one, other] = [await new Seeker(server.url).waiting(), new Seeker(server.url)];
  const code = await one.matched();
  await server.kill();
  const [{ queue }] = storedRows(server)
    .map((row) => JSON.parse(row))
    .filter((row) => row.queue);
  expect(queue.pairs.map((pair) => pair.code)).toEqual([code]);
  await server.start();
  expect((await new Seeker(server.url, other.token).seated()).view).toMatchObject({ code, you: "guest" });
});

test("the queue's route takes only a socket with both subprotocols, and no code leads to its object", async ({
  server,
}) => {
  const statuses = [
    ["/api/queue/socket"],
    ["/api/queue/socket", { method: "POST" }],
    [`/api/rooms/${QUEUE}`, { headers: { authorization: `Bearer ${"a".repeat(32)}` } }],
  ];
  const answers = await Promise.all(statuses.map(([path, options]) => fetch(server.url + path, options)));
  expect(answers.map(({ status }) => status)).toEqual([426, 405, 404]);
  expect(await new Seeker(server.url, "no-token").closed()).toBe(1006);
});
