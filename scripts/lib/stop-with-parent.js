// Stops a process once whoever started it has gone. No signal tells of that: SIGKILL is not passed on,
// and npm does not pass on the others through its shell.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

const CHECK_MS = 250;

/** A process's program and parent, or null if it has gone. @param {number} pid */
function describe(pid) {
  let found;
  try {
    found = readFileSync(`/proc/${pid}/stat`, "utf8").match(/\((?<program>.*)\) \S (?<parent>\d+)/);
  } catch {
    const listed = spawnSync("ps", ["-o", "ppid=,comm=", "-p", String(pid)], { encoding: "utf8" }).stdout;
    found = listed?.match(/(?<parent>\d+) (?<program>.*)/);
  }
  return found?.groups ?? null;
}

/** A shell that npm put between itself and this process outlives npm, so its own parent counts too. */
export function stopWithParent() {
  const viaShell = /(^|\/)(da|ba|z)?sh$/.test(describe(process.ppid)?.program ?? "");
  const lineage = () => `${process.ppid} ${viaShell && describe(process.ppid)?.parent}`;
  const atStart = lineage();
  const check = setInterval(() => {
    if (lineage() === atStart) return;
    clearInterval(check);
    process.kill(process.pid, "SIGTERM");
  }, CHECK_MS).unref();
}

/** Node's flag that has another program stop with its parent. */
export const STOP_WITH_PARENT_FLAG = `--import=${import.meta.url}`;

if (isMainThread && process.execArgv.includes(STOP_WITH_PARENT_FLAG)) stopWithParent();
