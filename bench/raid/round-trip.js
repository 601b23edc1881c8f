// A shot's round trip in a full raid, beside that of as many players in duels on the same server.
/** @import { Row } from "../server.js" */
import { MAX_PARTY_PLAYERS as PLAYERS, RAID_SHOTS } from "../../public/src/protocol.ts";
import { fireAt, huntOf } from "../../scripts/harness/raid.js";
import { withServer } from "../../scripts/harness/server.js";
import { openDuel } from "../duel.js";
import { milliseconds, quantile, ratioRow } from "../figures.js";
import { blind, randomFor } from "./aim.js";
import { openRaid, sleepUntil } from "./players.js";

const PACE_MS = 2000;
const WARM_UP_BATCHES = 5;

/** A batch is one shot from every player. The raid's and the duels' take turns, evenly spaced. @param {string} url @returns {Promise<Row[]>} */
async function measure(url) {
  const duels = await Promise.all(Array.from({ length: PLAYERS / 2 }, () => openDuel(url)));
  const { players } = await openRaid(url, PLAYERS);
  const aim = blind(randomFor(1));
  const batches = [];
  let due = performance.now();
  const nextTurn = () => {
    due += PACE_MS / (2 * PLAYERS);
    return sleepUntil(due);
  };
  while (batches.length < RAID_SHOTS) {
    /** Nothing waits for these until the batch is over, so a slow reply does not ease the load. @type {Record<"raid" | "duel", Promise<number>[]>} */
    const trips = { raid: [], duel: [] };
    for (const [index, player] of players.entries()) {
      const [at, duel] = [aim(huntOf(player)), duels[index % duels.length]];
      await nextTurn();
      if (!huntOf(player).over) trips.raid.push(milliseconds(() => fireAt(player, at)));
      await nextTurn();
      if (duel) trips.duel.push(duel.shoot());
    }
    batches.push({ raid: await Promise.all(trips.raid), duel: await Promise.all(trips.duel) });
  }
  const warm = batches.slice(WARM_UP_BATCHES);
  /** @param {"raid" | "duel"} game @param {number} fraction */
  const figures = (game, fraction) => warm.map((batch) => quantile(batch[game], fraction));
  const measured = `A shot's round trip in a raid of ${PLAYERS}, beside a duel's, median`;
  return [
    ratioRow(measured, figures("raid", 0.5), figures("duel", 0.5), { most: 2 }),
    ratioRow("The same, 90th percentile", figures("raid", 0.9), figures("duel", 0.9)),
  ];
}

export const roundTrip = () => withServer({}, ({ url }) => measure(url));
