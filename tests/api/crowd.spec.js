import { Client, openBattle } from "../../scripts/harness/client.js";
import { expect, test } from "../support/fixtures.js";

test("a crowd of watchers gets every view in order, even those who ask as the shots land @quick", async ({
  server,
}) => {
  const { host, guest } = await openBattle(server.url);
  const watchers = await Promise.all(Array.from({ length: 20 }, () => new Client(server.url, host.code).ready()));
  for (let row = 1; row <= 10; row++)
    for (const player of [host, guest]) {
      await player.fire(`H${row}`);
      watchers[row].ask("sync");
    }
  for (const watcher of watchers) {
    await watcher.sees(({ turn }) => turn === 21);
    const turns = watcher.received.map(({ turn }) => turn);
    expect(turns).toEqual(turns.toSorted((a, b) => a - b));
    expect(new Set(turns).size).toBe(21);
  }
});
