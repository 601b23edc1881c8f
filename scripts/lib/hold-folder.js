// `node hold-folder.js FOLDER`: holds a data folder until its input ends, and prints whether it could.
// Node has no file lock of its own but SQLite's, which the system lets go of however a process ends.
// This is a program apart because its caller may be on a Node too old to have SQLite.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";

/** A server that was just stopped may take this long to go. */
const TIMEOUT_MS = 2000;
const SQLITE_BUSY = 5;

const folder = process.argv[2] ?? "";
try {
  mkdirSync(folder, { recursive: true });
  const lock = new DatabaseSync(join(folder, "server.lock"), { timeout: TIMEOUT_MS });
  lock.exec("PRAGMA journal_mode = off; BEGIN EXCLUSIVE");
  process.stdin.on("end", () => lock.close()).resume();
  // Ctrl-C reaches this too, before the server has stopped.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
  console.log("held");
} catch (error) {
  const { errcode, message } = /** @type {Error & { errcode?: number }} */ (error);
  console.log(errcode === SQLITE_BUSY ? "taken" : message);
}
