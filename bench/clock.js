// What each kind of game costs at a human pace, and what a clock adds. They run side by side, in real time.
/** @import { Row } from "./server.js" */
import { setTimeout as sleep } from "node:timers/promises";
import { GUEST_FLEET, HOST_FLEET, openBattle, openRoom, QueueClient } from "../scripts/harness/client.js";
import { openMatch, openParty } from "../scripts/harness/party.js";
import { allCounts, countsOf, PROBED } from "../scripts/harness/probe.js";
import { withServer } from "../scripts/harness/server.js";
import { duelOf, plan, TYPICAL_MISSES } from "./duel.js";

const [CLOCK, THINKING_MS] = [30, 5000];
const [QUICK_CLOCK, PAUSE_MS] = [2, 60_000];
const COUNTED = { ...PROBED, vars: { STATS_SECRET: "set" } };

/** @param {Parameters<typeof duelOf>[0]} players */
async function playSlowly(players) {
  const duel = duelOf(players);
  while (duel.fired < duel.length) {
    await sleep(THINKING_MS);
    await duel.shoot();
  }
  return duel;
}

/** Each plays one game to its end. @type {Record<string, (url: string) => Promise<unknown>>} */
const KINDS = {
  "with a friend": async (url) => playSlowly(await openBattle(url)),
  async "with the easy computer"(url) {
    const player = await openRoom(url, { bot: "easy" });
    await player.act("lock", { fleet: HOST_FLEET });
    // Its fleet is unknown, so the player gives up after as many shots as the others' winners need.
    for (const at of plan(GUEST_FLEET, TYPICAL_MISSES)) if (!player.view.winner) await player.act("fire", { at });
    await player.ask("resign");
  },
  async "with a stranger"(url) {
    const [one, other] = await Promise.all([new QueueClient(url).seated(), new QueueClient(url).seated()]);
    const [host, guest] = one.view.you === "host" ? [one, other] : [other, one];
    await host.act("lock", { fleet: HOST_FLEET });
    await guest.act("lock", { fleet: GUEST_FLEET });
    await playSlowly({ host, guest });
  },
  async "in a party of two"(url) {
    const { organiser, players } = await openParty(url, ["سارة", "Omar"]);
    await organiser.start();
    await playSlowly(
      await openMatch(await organiser.until(() => organiser.standings.matches.find(({ room }) => room)), players),
    );
  },
};

/** The last alarm fires after the game, and is set for the room's expiry. */
const lastAlarm = () => sleep(2 * CLOCK * 1000);

/** Over all the objects that it touches. @param {string} url @param {string} kind @returns {Promise<Row>} */
async function costOf(url, kind) {
  await KINDS[kind]?.(url);
  await lastAlarm();
  const objects = Object.values(await allCounts(url));
  const all = (/** @type {string} */ count) => objects.reduce((sum, object) => sum + object[count], 0);
  const cost = `${all("rows")} rows, ${all("fetch")} requests, ${all("webSocketMessage")} messages in, ${all("alarm")} alarms`;
  return [`A game ${kind}`, cost, "", "", true];
}

/** @param {string} url @returns {Promise<Row>} */
async function timedGame(url) {
  const { host, changes } = await playSlowly(await openBattle(url, { clock: CLOCK }));
  await lastAlarm();
  const { rows, alarm } = await countsOf(url, host.code);
  return [
    `Rows written, for ${changes} changes at ${THINKING_MS / 1000} s a shot on a ${CLOCK} s clock`,
    `${rows} (${(rows / changes).toFixed(2)} a change), ${alarm} alarms`,
    "",
    "at most 1.3 a change",
    rows <= 1.3 * changes,
  ];
}

/** @param {string} url @returns {Promise<Row>} */
async function pausedRoom(url) {
  const { host } = await openBattle(url, { clock: QUICK_CLOCK });
  await host.sees((view) => view.host.auto && view.guest?.auto);
  await host.act("sync");
  const before = await countsOf(url, host.code);
  await sleep(PAUSE_MS);
  const after = await countsOf(url, host.code);
  const [rows, alarms] = [after.rows - before.rows, after.alarm - before.alarm];
  const measure = `A paused room, over ${PAUSE_MS / 1000} s on a ${QUICK_CLOCK} s clock`;
  return [measure, `${rows} rows, ${alarms} alarms`, "", "none", !rows && !alarms];
}

/** @returns {AsyncGenerator<Row>} */
export async function* clock() {
  const clocks = withServer(PROBED, ({ url }) => Promise.all([timedGame(url), pausedRoom(url)]));
  const kinds = Object.keys(KINDS).map((kind) => withServer(COUNTED, ({ url }) => costOf(url, kind)));
  yield* (await Promise.all([clocks, Promise.all(kinds)])).flat();
}
