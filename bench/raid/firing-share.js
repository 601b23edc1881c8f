// How much of a raid a casual player spends firing. It is simulated, with no server and no waiting.
/** @import { Cell, Ship } from "../../public/src/protocol.ts" */
/** @import { Row } from "../server.js" */
import { randomFleet } from "../../public/src/game/fleet.ts";
import { cellsOf } from "../../public/src/game/grid.ts";
import { MAX_PARTY_PLAYERS, RAID_PAUSE_SECONDS, RAID_SECONDS, RAID_SHOTS, SEAS } from "../../public/src/protocol.ts";
import { percent, sum } from "../figures.js";
import { casual, randomFor } from "./aim.js";

const SECONDS_A_SHOT = 3;
/** Thirty raids of ten. */
const SEAS_PLAYED = 300;
const GOAL = 0.55;

/** How many shots a casual player fires at a fleet. @param {Ship[]} fleet @param {() => number} random */
function shotsAt(fleet, random) {
  /** @type {{ shots: Cell[], hits: Cell[], sunk: Ship[] }} */
  const seen = { shots: [], hits: [], sunk: [] };
  while (seen.sunk.length < fleet.length && seen.shots.length < RAID_SHOTS) {
    const at = casual(random)({ sea: SEAS.quick, ...seen });
    const ship = fleet.find((ship) => cellsOf(ship).includes(at));
    seen.shots.push(at);
    if (ship) seen.hits.push(at);
    if (ship && cellsOf(ship).every((cell) => seen.hits.includes(cell))) seen.sunk.push(ship);
  }
  return seen.shots.length;
}

/** @returns {Row[]} */
export function firingShare() {
  const random = randomFor(1);
  // The seconds for which each player fires, in each sea.
  const seas = Array.from({ length: SEAS_PLAYED }, () => {
    const fleet = randomFleet(SEAS.quick, random);
    const firingTime = () => Math.min(shotsAt(fleet, random) * SECONDS_A_SHOT, RAID_SECONDS);
    return Array.from({ length: MAX_PARTY_PLAYERS }, firingTime);
  });
  const firing = sum(seas.flat()) / MAX_PARTY_PLAYERS;
  /** @param {string} when @param {(times: number[]) => number} lengthOfSea @returns {Row} */
  function row(when, lengthOfSea) {
    const share = firing / sum(seas.map((times) => lengthOfSea(times) + RAID_PAUSE_SECONDS));
    const measure = `Share of a raid spent firing, at ${SECONDS_A_SHOT} s a shot, ${when}`;
    return [measure, percent(share), "", `at least ${percent(GOAL)}`, share >= GOAL];
  }
  return [
    ["A casual player's shots in a sea", (firing / SECONDS_A_SHOT / SEAS_PLAYED).toFixed(1), "", "", true],
    row("if all play alike", (times) => Math.max(...times)),
    row("if every sea runs its full time", () => RAID_SECONDS),
  ];
}
