// Latency, throughput and memory, each beside the floor's.
/** @import { Row } from "./server.js" */
/** @import { Server } from "../scripts/harness/server.js" */
import { setTimeout as sleep } from "node:timers/promises";
import { CELLS, HOST_FLEET, openRoom } from "../scripts/harness/client.js";
import { withServer } from "../scripts/harness/server.js";
import { outputOf } from "../scripts/lib/shell.js";
import { milliseconds, openDuel, openDuels, quantile } from "./duel.js";

const FLOOR = { args: ["bench/floor.js"] };
const [WARM_UP_GAMES, TIMED_GAMES] = [15, 100];
const FLAT_OUT_ROUNDS = 3;
const [PACE_MS, PACED_SHOTS] = [3000, 6];

/** @param {number} value */
const ms = (value) => `${value.toFixed(2)} ms`;

/** @param {string} measure @param {number} game @param {number} floor @param {number} most @returns {Row} */
function slowerBy(measure, game, floor, most) {
  return [measure, `${ms(game)} (${(game / floor).toFixed(2)}×)`, ms(floor), `at most ${most}×`, game <= most * floor];
}

/** One shot at a time, taking turns between the game, the floor and a game against the computer. @param {string} game @param {string} floor */
async function latencies(game, floor) {
  /** @type {Record<"game" | "floor" | "computer", number[]>} */
  const times = { game: [], floor: [], computer: [] };
  for (let round = 1; round <= WARM_UP_GAMES + TIMED_GAMES; round++) {
    const [ours, theirs, alone] = [await openDuel(game), await openDuel(floor), await openRoom(game, { bot: "hard" })];
    await alone.act("lock", { fleet: HOST_FLEET });
    while (ours.fired < ours.length) {
      times.game.push(await ours.shoot());
      times.floor.push(await theirs.shoot());
      const at = CELLS[ours.fired];
      if (alone.view.phase === "battle") times.computer.push(await milliseconds(() => alone.act("fire", { at })));
    }
    for (const room of [ours, theirs, alone]) room.close();
    if (round === WARM_UP_GAMES) for (const list of Object.values(times)) list.length = 0;
  }
  return [
    slowerBy("A shot's round trip, median", quantile(times.game, 0.5), quantile(times.floor, 0.5), 1.5),
    slowerBy("The same, 99th percentile", quantile(times.game, 0.99), quantile(times.floor, 0.99), 2),
    slowerBy("Against the hard computer, median", quantile(times.computer, 0.5), quantile(times.floor, 0.5), 2),
  ];
}

/** @param {string} url */
async function shotsASecond(url) {
  const duels = await openDuels(url, 100);
  const elapsed = await milliseconds(() => Promise.all(duels.map((duel) => duel.playOut())));
  for (const duel of duels) duel.close();
  return (duels.reduce((sum, { fired }) => sum + fired, 0) / elapsed) * 1000;
}

/** @param {string} game @param {string} floor @returns {Promise<Row>} */
async function throughput(game, floor) {
  const [ours, theirs] = /** @type {[number[], number[]]} */ ([[], []]);
  for (let round = 0; round < FLAT_OUT_ROUNDS; round++) {
    ours.push(await shotsASecond(game));
    theirs.push(await shotsASecond(floor));
  }
  const [rate, floorRate] = [quantile(ours, 0.5), quantile(theirs, 0.5)];
  const shown = `${rate.toFixed(0)} (${(rate / floorRate).toFixed(2)}×)`;
  return ["Shots a second, 100 rooms flat out", shown, floorRate.toFixed(0), "at least 0.6×", rate >= 0.6 * floorRate];
}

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
export async function* speed() {
  yield* await withServer({}, (game) =>
    withServer(FLOOR, async (floor) => [
      ...(await latencies(game.url, floor.url)),
      await throughput(game.url, floor.url),
    ]),
  );
  for (const rooms of [100, 1000]) {
    const [game, floor] = [
      await withServer({}, (it) => paced(it, rooms)),
      await withServer(FLOOR, (it) => paced(it, rooms)),
    ];
    yield [`${rooms} rooms, a shot every 3 s`, game.text, floor.text, "no error, no lost shot", game.failed === 0];
  }
}
