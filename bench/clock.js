// What a clock costs, in real time.
/** @import { Row } from "./server.js" */
import { setTimeout as sleep } from "node:timers/promises";
import { openBattle } from "../scripts/harness/client.js";
import { countsOf, PROBED } from "../scripts/harness/probe.js";
import { withServer } from "../scripts/harness/server.js";
import { openDuel, TYPICAL_MISSES } from "./duel.js";

const [CLOCK, THINKING_MS] = [30, 5000];
const [QUICK_CLOCK, PAUSE_MS] = [2, 60_000];

/** @param {string} url @returns {Promise<Row>} */
async function timedGame(url) {
  const duel = await openDuel(url, TYPICAL_MISSES, { clock: CLOCK });
  while (duel.fired < duel.length) {
    await sleep(THINKING_MS);
    await duel.shoot();
  }
  // The last alarm rings after the game, and is set for the room's expiry.
  await sleep(CLOCK * 1000);
  const [{ rows, alarm }, changes] = [await countsOf(url, duel.host.code), duel.changes];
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
  yield* await withServer(PROBED, ({ url }) => Promise.all([timedGame(url), pausedRoom(url)]));
}
