// `npm run bench`: one table, measured on loopback. It fails if a goal is missed.
import { cpus } from "node:os";
import { footprint } from "./footprint.js";
import { speed } from "./speed.js";

/** @typedef {[measure: string, game: string, floor: string, goal: string, met: boolean]} Row */

const TIME_LIMIT_MS = 15 * 60 * 1000;

setTimeout(() => {
  console.error("Gave up: a reply never came.");
  process.exit(1);
}, TIME_LIMIT_MS).unref();

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log("| Measure | Game | Floor | Goal |\n| --- | --- | --- | --- |");
for (const part of [speed, footprint]) {
  for await (const [measure, game, floor, goal, met] of part()) {
    console.log(`| ${measure} | ${game} | ${floor} | ${goal}${met ? "" : ": MISSED"} |`);
    if (!met) process.exitCode = 1;
  }
}
