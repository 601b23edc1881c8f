// Running programs, and telling the user what is going on.
import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { stopWithParent } from "./lifeline.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A failure whose message says all that the user needs. */
export class Failure extends Error {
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
 * @param {import("node:child_process").SpawnOptions & { onMessage?: (message: unknown) => void }} [options]
 * @returns {Promise<void>}
 */
export function run(program, args, { onMessage, ...options } = {}) {
  const child = spawn(program, args, { cwd: ROOT, stdio: onMessage ? [0, 1, 2, "ipc"] : "inherit", ...options });
  if (onMessage) child.on("message", onMessage);
  const signals = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);
  const passOn = () => child.kill("SIGTERM");
  for (const signal of signals) process.on(signal, passOn);
  return new Promise((resolve, reject) => {
    child.on("error", (error) => reject(new Failure(`Cannot run ${program}: ${error.message}`)));
    child.on("exit", (code) => {
      for (const signal of signals) process.off(signal, passOn);
      if (child.killed) reject(new Failure("Stopped.", 130));
      else if (code === 0) resolve();
      else reject(new Failure(`Failed: ${[program, ...args].join(" ")}`, code ?? 1));
    });
  });
}

/** Runs a set-up step, whose output is progress. @param {string} program @param {string[]} args */
export function runStep(program, args) {
  return run(program, args, { stdio: ["ignore", 2, 2] });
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
