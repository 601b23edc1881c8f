// `npm run bench`: one table, measured on loopback. It fails if a goal is missed.
import { cpus } from "node:os";
import { clock } from "./clock.js";
import { footprint } from "./footprint.js";
import { load } from "./load.js";
import { party } from "./party.js";
import { queue } from "./queue.js";
import { raid } from "./raid/index.js";
import { speed } from "./speed.js";

/** @typedef {[measure: string, game: string, floor: string, goal: string, met: boolean]} Row */

const TIME_LIMIT_MS = 30 * 60 * 1000;

const PARTS = { speed, load, footprint, queue, party, clock, raid };
const named = process.argv.slice(2);
const parts = Object.entries(PARTS).flatMap(([name, part]) => (named.length && !named.includes(name) ? [] : part));
if (parts.length < named.length) {
  console.error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

setTimeout(() => {
  console.error("Gave up: a reply never came.");
  process.exit(1);
}, TIME_LIMIT_MS).unref();

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log("| Measure | Game | Floor | Goal |\n| --- | --- | --- | --- |");
for (const part of parts) {
  for await (const [measure, game, floor, goal, met] of part()) {
    console.log(`| ${measure} | ${game} | ${floor} | ${goal}${met ? "" : ": MISSED"} |`);
    if (!met) process.exitCode = 1;
  }
}
