// What a game uses up: rows, requests, bytes, the review's time and the upload.
// A game writes three rows beyond its changes: the alarm, the alarm again when that rings early, and the deletion.
/** @import { Row } from "./server.js" */
import { setTimeout as sleep } from "node:timers/promises";
import { countsOf, PROBED } from "../scripts/harness/probe.js";
import { withServer } from "../scripts/harness/server.js";
import { outputOf } from "../scripts/lib/shell.js";
import { MOST_MISSES, openDuel, openDuels, TYPICAL_MISSES } from "./duel.js";
import { milliseconds, quantile } from "./figures.js";

const SHORT_LIVED = { ...PROBED, vars: { ROOM_TTL_SECONDS: "20" } };
/** Longer than the 10 s after which an idle object hibernates. */
const IDLE_PINGS = 15;
const [REVIEWED_ALONE, REVIEWED_AT_ONCE, BETWEEN_SHOTS_MS] = [3, 10, 20];

/** One typical game, from its creation to its deletion. @param {string} url @returns {Promise<Row[]>} */
async function lifeOfARoom(url) {
  const duel = await openDuel(url);
  const { host, guest, changes } = duel;
  const counts = () => countsOf(url, host.code);
  await duel.playOut();
  await guest.sees(({ winner }) => winner);
  const [played, bytes] = [await counts(), host.bytes + guest.bytes];

  for (let ping = 0; ping < IDLE_PINGS; ping++) {
    host.socket.send("ping");
    await sleep(1000);
  }
  const woken = (await counts()).wakes - played.wakes;
  await host.act("sync");
  const slept = (await counts()).wakes > played.wakes;
  await host.closed();

  const { rows, alarm } = await counts();
  const traffic = `${played.fetch} requests, ${played.webSocketMessage} messages in, ${alarm} alarms, ${(bytes / 1000).toFixed(0)} KB out`;
  const idle = `${slept ? "hibernated" : "stayed awake"}; ${host.pongs} pings woke it ${woken} times`;
  return [
    [`Rows written, for ${changes} changes`, String(rows), "", `at most ${changes + 3}`, rows <= changes + 3],
    [`The object's traffic in that game of ${duel.length} shots`, traffic, "", "", true],
    ["An idle room", idle, "", "hibernates", slept && !woken && host.pongs === IDLE_PINGS],
  ];
}

/** The first review on a fresh runtime, and the same one asked for again. @param {string} url @param {number} misses @returns {Promise<Row>} */
async function review(url, misses) {
  const duel = await openDuel(url, misses);
  await duel.playOut();
  const ask = () => milliseconds(() => duel.host.act("review"));
  const [first, again] = [await ask(), await ask()];
  return [
    `A review of ${duel.length} shots`,
    `${first.toFixed(0)} ms; again, ${again.toFixed(0)} ms`,
    "",
    "under 300 ms",
    first < 300,
  ];
}

/** The longest that shots in one room take, while ten others are reviewed at once. @param {string} url @returns {Promise<Row>} */
async function shotAmidReviews(url) {
  const [playing, ...finished] = await openDuels(url, 1 + REVIEWED_ALONE + REVIEWED_AT_ONCE);
  for (const duel of finished) await duel.playOut();
  const alone = [];
  for (const { host } of finished.splice(0, REVIEWED_ALONE)) alone.push(await milliseconds(() => host.act("review")));

  let reviewing = true;
  const all = milliseconds(() => Promise.all(finished.map(({ host }) => host.act("review")))).finally(() => {
    reviewing = false;
  });
  const shots = [];
  while (reviewing && playing && playing.fired < playing.length) {
    shots.push(await playing.shoot());
    await sleep(BETWEEN_SHOTS_MS);
  }
  const [longest, one] = [Math.max(...shots), quantile(alone, 0.5)];
  return [
    `A shot, while ${REVIEWED_AT_ONCE} other rooms are reviewed`,
    `longest of ${shots.length}, ${longest.toFixed(0)} ms; the reviews took ${(await all).toFixed(0)} ms`,
    "",
    `under one review alone (${one.toFixed(0)} ms)`,
    longest < one,
  ];
}

/** @returns {Row} */
function upload() {
  const report = outputOf("node", ["scripts/run.js", "deploy", "--dry-run"]) ?? "";
  const kilobytes = Number(report.match(/gzip: ([\d.]+) KiB/)?.[1]) * 1.024;
  return ["Worker upload, gzipped", `${kilobytes.toFixed(0)} KB`, "", "at most 400 KB", kilobytes <= 400];
}

/** @returns {AsyncGenerator<Row>} */
export async function* footprint() {
  yield* await withServer(SHORT_LIVED, ({ url }) => lifeOfARoom(url));
  for (const misses of [TYPICAL_MISSES, MOST_MISSES]) yield await withServer({}, ({ url }) => review(url, misses));
  yield await withServer({}, ({ url }) => shotAmidReviews(url));
  yield upload();
}
