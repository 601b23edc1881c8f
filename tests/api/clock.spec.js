import { getRoom, joinRoom, openBattle, openRoom } from "../../scripts/harness/client.js";
import { expect, test } from "../support/fixtures.js";

test("a deadline survives hibernation, and fires with no message from anyone", async ({ probedServer }) => {
  const server = await probedServer();
  // An idle object sleeps after about 10 s.
  const { host, guest } = await openBattle(server.url, { clock: 16 });
  const before = await server.counts(host.code);
  const { host: late } = await guest.sees(({ turn }) => turn === 2);
  expect(late.clock_shots).toEqual(late.shots);
  await expect
    .poll(() => server.counts(host.code))
    .toMatchObject({
      alarm: 1,
      wakes: before.wakes + 1,
      rows: before.rows + 2,
      webSocketMessage: before.webSocketMessage,
    });
});

test("a deadline survives kill -9, and fires with nobody connected @quick", async ({ ownServer }) => {
  const server = await ownServer();
  const host = await openRoom(server.url, { clock: 2 });
  await joinRoom(server.url, host.code);
  await server.kill();
  await server.start();
  // A GET does not apply an overdue deadline, so only the alarm can have done this.
  const look = async () => (await getRoom(server.url, host.code, host.token)).json();
  await expect
    .poll(look, { timeout: 60_000 })
    .toMatchObject({ turn: 3, due_in: null, host: { auto: true }, guest: { auto: true } });
});
