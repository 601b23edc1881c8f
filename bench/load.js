// Latency and memory with many rooms at a human pace, beside the floor's.
/** @import { Row } from "./server.js" */
/** @import { Server } from "../scripts/harness/server.js" */
import { setTimeout as sleep } from "node:timers/promises";
import { withServer } from "../scripts/harness/server.js";
import { outputOf } from "../scripts/lib/shell.js";
import { FLOOR, openDuel, openDuels } from "./duel.js";
import { ms, quantile } from "./figures.js";

const [PACE_MS, PACED_SHOTS] = [3000, 6];

/** The resident memory of a server's runtime processes. @param {Server} server */
function kibibytes(server) {
  const rows = (outputOf("ps", ["-A", "-o", "pgid=,rss=,comm="]) ?? "")
    .split("\n")
    .map((row) => row.trim().split(/\s+/));
  const own = rows.filter(([group, , name]) => Number(group) === server.process?.pid && name?.includes("workerd"));
  return own.reduce((sum, [, rss]) => sum + Number(rss), 0);
}

/** @param {Server} server @param {number} rooms */
async function paced(server, rooms) {
  await (await openDuel(server.url)).playOut();
  const before = kibibytes(server);
  const duels = await openDuels(server.url, rooms);
  /** @type {number[]} */
  const times = [];
  const start = performance.now();
  const outcomes = await Promise.allSettled(
    duels.map(async (duel, index) => {
      for (let shot = 0; shot < PACED_SHOTS; shot++) {
        await sleep(Math.max(0, start + (shot + index / rooms) * PACE_MS - performance.now()));
        const time = await duel.shoot();
        // A room's first shot may also wake it, having waited for the others to open.
        if (shot) times.push(time);
      }
      for (const player of [duel.host, duel.guest]) await player.sees(({ turn }) => turn === PACED_SHOTS + 1);
    }),
  );
  const failed = outcomes.filter(({ status }) => status === "rejected").length;
  const memory = `${((kibibytes(server) - before) / rooms).toFixed(0)} KiB a room`;
  return {
    failed,
    text: `median ${ms(quantile(times, 0.5))}, p99 ${ms(quantile(times, 0.99))}, ${memory}, ${failed} failed`,
  };
}

/** @returns {AsyncGenerator<Row>} */
export async function* load() {
  for (const rooms of [100, 1000]) {
    const [game, floor] = [
      await withServer({}, (it) => paced(it, rooms)),
      await withServer(FLOOR, (it) => paced(it, rooms)),
    ];
    yield [`${rooms} rooms, a shot every 3 s`, game.text, floor.text, "no error, no lost shot", game.failed === 0];
  }
}
