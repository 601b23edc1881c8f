// A shot's latency and the throughput, each as a ratio of two things that take turns in one run.
/** @import { Row } from "./server.js" */
import { CELLS, Client, HOST_FLEET, openRoom } from "../scripts/harness/client.js";
import { withServer } from "../scripts/harness/server.js";
import { FLOOR, openDuel, openDuels } from "./duel.js";
import { milliseconds, quantile, ratioRow } from "./figures.js";

const BATCHES = 9;
const GAMES_IN_A_BATCH = 10;
const WATCHERS = 50;

/** @typedef {Record<"game" | "floor" | "replay", string>} Servers `replay` is the floor, sending a real game's views */
/** @typedef {Record<string, number[]>} Samples */

/** The first batch only warms the runtime up. @param {() => Promise<Samples>} batch */
async function inBatches(batch) {
  /** @type {Samples[]} */
  const batches = [];
  while (batches.length <= BATCHES) batches.push(await batch());
  /** One figure for each batch. @param {string} name */
  return (name, fraction = 0.5) => batches.slice(1).map((samples) => quantile(samples[name] ?? [], fraction));
}

/** Gives the floor one real game's views. @param {Servers} servers */
async function record({ game, replay }) {
  const duel = await openDuel(game);
  await duel.playOut();
  duel.close();
  const byTurn = new Map(duel.host.received.map(({ id: _, ...view }) => [view.turn, JSON.stringify(view)]));
  const { ok } = await fetch(`${replay}/api/views`, { method: "PUT", body: JSON.stringify([...byTurn.values()]) });
  if (!ok) throw new Error("The floor did not take the views.");
}

/** One shot at a time, on each server in turn. @param {Servers} servers */
async function roundTrips(servers) {
  /** @type {Record<keyof Servers | "computer", number[]>} */
  const times = { game: [], floor: [], replay: [], computer: [] };
  for (let round = 0; round < GAMES_IN_A_BATCH; round++) {
    const [game, floor, replay] = await Promise.all([
      openDuel(servers.game),
      openDuel(servers.floor),
      openDuel(servers.replay),
    ]);
    const alone = await openRoom(servers.game, { bot: "hard" });
    await alone.act("lock", { fleet: HOST_FLEET });
    while (game.fired < game.length) {
      times.game.push(await game.shoot());
      times.floor.push(await floor.shoot());
      const at = CELLS[game.fired];
      if (alone.view.phase === "battle") times.computer.push(await milliseconds(() => alone.act("fire", { at })));
      times.replay.push(await replay.shoot());
    }
    for (const room of [game, floor, replay, alone]) room.close();
  }
  return times;
}

/** @param {string} url */
async function shotsASecond(url) {
  const duels = await openDuels(url, 100);
  const elapsed = await milliseconds(() => Promise.all(duels.map((duel) => duel.playOut())));
  for (const duel of duels) duel.close();
  return [(duels.reduce((sum, { fired }) => sum + fired, 0) / elapsed) * 1000];
}

/** @param {Servers} servers */
const flatOut = async ({ game, floor, replay }) => ({
  game: await shotsASecond(game),
  floor: await shotsASecond(floor),
  replay: await shotsASecond(replay),
});

/** A watched game and an unwatched one take turns. Each shot reaches everyone before the next is fired. @param {string} url */
async function withWatchers(url) {
  /** @type {Record<"none" | "watched" | "opponent" | "everyone", number[]>} */
  const times = { none: [], watched: [], opponent: [], everyone: [] };
  const [none, watched] = [await openDuel(url), await openDuel(url)];
  const watchers = await Promise.all(
    Array.from({ length: WATCHERS }, () => new Client(url, watched.host.code).ready()),
  );
  /** @param {Client[]} clients @param {number} turn */
  const allSee = (clients, turn) =>
    milliseconds(() => Promise.all(clients.map((one) => one.sees((view) => view.turn === turn))));
  while (watched.fired < watched.length) {
    const turn = watched.fired + 2;
    times.none.push(await none.shoot());
    await allSee([none.host, none.guest], turn);
    const [opponent, everyone, reply] = await Promise.all([
      allSee([watched.host, watched.guest], turn),
      allSee(watchers, turn),
      watched.shoot(),
    ]);
    times.watched.push(reply);
    times.opponent.push(opponent);
    times.everyone.push(everyone);
  }
  for (const one of [none, watched, ...watchers]) one.close();
  return times;
}

/** @param {Servers} servers @returns {Promise<Row[]>} */
async function measure(servers) {
  await record(servers);
  const trips = await inBatches(() => roundTrips(servers));
  const watching = await inBatches(() => withWatchers(servers.game));
  const rates = await inBatches(() => flatOut(servers));
  const whole = (/** @type {number} */ rate) => rate.toFixed(0);
  return [
    ratioRow("A shot's round trip, median", trips("game"), trips("floor"), { most: 1.1 }),
    ratioRow("The same, beside the floor with real views", trips("game"), trips("replay")),
    ratioRow("A shot's round trip, 99th percentile", trips("game", 0.99), trips("floor", 0.99), { most: 2 }),
    ratioRow("Against the hard computer, median", trips("computer"), trips("floor"), { most: 2 }),
    ratioRow("Shots a second, 100 rooms flat out", rates("game"), rates("floor"), { least: 0.8 }, whole),
    ratioRow("The same, beside the floor with real views", rates("game"), rates("replay"), {}, whole),
    ratioRow(`A shot with ${WATCHERS} watchers, beside one with none`, watching("watched"), watching("none"), {
      most: 1.3,
    }),
    ratioRow("The same, until both players have it", watching("opponent"), watching("none")),
    ratioRow("The same, until every watcher has it", watching("everyone"), watching("none")),
  ];
}

/** @returns {AsyncGenerator<Row>} */
export async function* speed() {
  yield* await withServer({}, (game) =>
    withServer(FLOOR, (floor) =>
      withServer(FLOOR, (replay) => measure({ game: game.url, floor: floor.url, replay: replay.url })),
    ),
  );
}
