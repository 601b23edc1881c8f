// Set-up steps: a line for each, with what its programs print kept in a log.
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CACHE, Failure, run } from "./shell.js";

const LOG = join(CACHE, "setup.log");
const LINES_ON_FAILURE = 40;
const REDRAW_MS = 250;
/** Has cargo count its crates, though it writes to no terminal. */
const CARGO_PROGRESS = { CARGO_TERM_PROGRESS_WHEN: "always", CARGO_TERM_PROGRESS_WIDTH: "80" };
const CARGO_BAR = /^\s*Building \[.*\] (\d+\/\d+)/;

/** @typedef {{ title: string, began: number, count: string }} Running */
/** @typedef {(program: string, args: string[]) => Promise<void>} Exec */

/** @type {Set<Running>} */
const running = new Set();
let linesDrawn = 0;
let logStarted = false;

/** @param {Running} step */
const secondsOf = ({ began }) => `${Math.round((performance.now() - began) / 1000)} s`;

/** Adds lines that stay. A terminal also shows the running steps below them. @param {string[]} lines */
function show(...lines) {
  const { isTTY, columns } = process.stderr;
  const passing = [...(isTTY ? running : [])].map((step) =>
    `▸ ${step.title}  ${step.count}${secondsOf(step)}`.slice(0, columns - 1),
  );
  const erase = linesDrawn ? `\x1b[${linesDrawn}F\x1b[J` : "";
  process.stderr.write(erase + [...lines, ...passing].map((line) => `${line}\n`).join(""));
  linesDrawn = passing.length;
}

/** @param {string} text */
function log(text) {
  if (!logStarted) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(LOG, "");
    logStarted = true;
  }
  appendFileSync(LOG, text);
}

/** @param {Running} step @param {string} program @param {string[]} args */
async function exec(step, program, args) {
  const printed = [`$ ${[program, ...args].join(" ")}`];
  log(`[${step.title}] ${printed[0]}\n`);
  /** @param {string} line */
  function onLine(line) {
    const crates = line.match(CARGO_BAR)?.[1];
    if (crates) step.count = `${crates} crates, `;
    else if (line.trim()) {
      printed.push(line);
      log(`[${step.title}] ${line}\n`);
    }
  }
  try {
    await run(program, args, { env: { ...process.env, ...CARGO_PROGRESS }, onLine });
  } catch (error) {
    if (!(error instanceof Failure) || error.exitCode === Failure.STOPPED) throw error;
    const end = printed.slice(-LINES_ON_FAILURE).join("\n");
    throw new Failure(`\n${end}\n\n${error.message}\nThe whole log is in ${LOG}`, error.exitCode);
  }
}

/** Runs a step, which may run beside others. @param {string} title @param {(exec: Exec) => Promise<void>} work */
export async function step(title, work) {
  const current = { title, began: performance.now(), count: "" };
  const redrawing = process.stderr.isTTY ? setInterval(show, REDRAW_MS) : undefined;
  running.add(current);
  if (!redrawing) show(`▸ ${title}`);
  let mark = "✗";
  try {
    await work((program, args) => exec(current, program, args));
    mark = "✓";
  } finally {
    clearInterval(redrawing);
    running.delete(current);
    show(`${mark} ${title}  ${secondsOf(current)}`);
  }
}

/** As `Promise.all`, but a failure waits for the rest, so that it is printed last. @param {Promise<unknown>[]} work */
export async function together(...work) {
  await Promise.allSettled(work);
  await Promise.all(work);
}
