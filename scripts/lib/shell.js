// Running programs, and telling the user what is going on.
import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { stopWithParent } from "./stop-with-parent.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "harb-al-sufun");

/** A failure whose message says all that the user needs. */
export class Failure extends Error {
  static STOPPED = 130;

  /** @param {string} message @param {number} [exitCode] */
  constructor(message, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** Progress goes to stderr, since `npm pack` prints its result on stdout. @param {string} text */
export function announce(text) {
  console.error(`▸ ${text}`);
}

/** @param {string} program @returns {string | undefined} */
export function which(program) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/** @param {string} folder */
export function prependToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** What a program prints, or null if it fails. @param {string} program @param {string[]} args */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, encoding: "utf8" });
  return status === 0 ? stdout : null;
}

/**
 * Runs a program to its end. A signal to stop is passed on to it, so that it leaves no orphan.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions & {
 *   onMessage?: (message: unknown) => void,
 *   onLine?: (line: string) => void,
 * }} [options] `onLine` takes what it prints, in the terminal's place
 * @returns {Promise<void>}
 */
export function run(program, args, { onMessage, onLine, ...options } = {}) {
  /** @type {import("node:child_process").StdioOptions} */
  const stdio = onLine ? ["ignore", "pipe", "pipe"] : onMessage ? [0, 1, 2, "ipc"] : "inherit";
  const child = spawn(program, args, { cwd: ROOT, stdio, ...options });
  if (onMessage) child.on("message", onMessage);
  for (const input of [child.stdout, child.stderr]) if (input && onLine) createInterface({ input }).on("line", onLine);
  const signals = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);
  const passOn = () => child.kill("SIGTERM");
  for (const signal of signals) process.on(signal, passOn);
  return new Promise((resolve, reject) => {
    child.on("error", (error) => reject(new Failure(`Cannot run ${program}: ${error.message}`)));
    child.on(onLine ? "close" : "exit", (code) => {
      for (const signal of signals) process.off(signal, passOn);
      if (child.killed) reject(new Failure("Stopped.", Failure.STOPPED));
      else if (code === 0) resolve();
      else reject(new Failure(`Failed: ${[program, ...args].join(" ")}`, code ?? 1));
    });
  });
}

/** Runs a script's body, and reports a Failure in one line. @param {() => Promise<void>} body */
export async function main(body) {
  // Started some other way, it may be meant to run on in the background.
  if (process.env.npm_command) stopWithParent();
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(error.message);
    process.exitCode = error.exitCode;
  }
}
