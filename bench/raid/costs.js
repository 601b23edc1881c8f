// What a class's raid and a group's challenge cost, over all the objects that they touch, with the stats on.
/** @import { Row } from "../server.js" */
import { numbered } from "../../scripts/harness/party.js";
import { allCounts, PROBED, STATS } from "../../scripts/harness/probe.js";
import { openChallenge, seaBegins } from "../../scripts/harness/raid.js";
import { withServer } from "../../scripts/harness/server.js";
import { sum } from "../figures.js";
import { casual, randomFor } from "./aim.js";
import { fireAtPace, openRaid } from "./players.js";

const [PUPILS, SEAS, PACE_MS] = [24, 10, 3000];
const HUNTERS = 10;
const COUNTED = { ...PROBED, vars: { STATS_SECRET: "set" } };
const LABELS = { rows: "rows", fetch: "requests", webSocketMessage: "messages in", alarm: "alarms" };

/** One total for each of `LABELS`, once the stats have had that many calls, which come after the replies. @param {string} url @param {number} statsCalls */
async function totals(url, statsCalls) {
  let objects = await allCounts(url);
  while ((objects[STATS]?.fetch ?? 0) < statsCalls) objects = await allCounts(url);
  return Object.keys(LABELS).map((count) => sum(Object.values(objects).map((object) => object[count])));
}

/** @param {string} measure @param {number[]} counts @returns {Row} */
function row(measure, counts) {
  const cost = Object.values(LABELS).map((label, index) => `${counts[index]} ${label}`);
  return [measure, cost.join(", "), "", "", true];
}

/** @param {import("../../scripts/harness/party.js").PartyClient[]} players @param {number} paceMs */
const playCasually = (players, paceMs) =>
  Promise.all(
    players.map((player, index) =>
      fireAtPace(player, casual(randomFor(index)), { paceMs, phase: index / players.length }),
    ),
  );

/** One sea and its pause are played in real time, and counted ten times. @param {string} url */
async function raidCost(url) {
  const { tv, players } = await openRaid(url, PUPILS);
  const before = await totals(url, 2);
  await playCasually(players, PACE_MS);
  await Promise.all(players.map((player) => seaBegins(player, 2)));
  const sea = (await totals(url, 2)).map((count, index) => count - Number(before[index]));
  await tv.act("finish", { edition: 1 });
  const whole = (await totals(url, 3)).map((count, index) => count + (SEAS - 1) * Number(sea[index]));
  return [row(`A sea of ${PUPILS} casual players`, sea), row(`Their raid of ${SEAS} such seas`, whole)];
}

/** It has no clock, so its pace changes no count. @param {string} url */
async function challengeCost(url) {
  const { hunters } = await openChallenge(url, numbered(HUNTERS));
  await Promise.all(hunters.map((hunter) => seaBegins(hunter)));
  await playCasually(hunters, 200);
  return row(`A quick challenge with ${HUNTERS} casual hunters`, await totals(url, 1 + HUNTERS));
}

/** @returns {Promise<Row[]>} */
export async function costs() {
  const raid = withServer(COUNTED, ({ url }) => raidCost(url));
  const [ofRaid, ofChallenge] = await Promise.all([raid, withServer(COUNTED, ({ url }) => challengeCost(url))]);
  return [...ofRaid, ofChallenge];
}
