// A real local server, for the tests, the benchmarks and the pictures.
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { ROOT } from "../lib/shell.js";

/**
 * @typedef {object} Options
 * @property {string[]} [command] what to run in place of `npm start`
 * @property {string[]} [args]
 * @property {Record<string, string>} [vars] the Worker's variables; rate limits are off unless set here
 * @property {boolean} [ownState] lets the command keep its rooms where it likes
 * @property {import("node:child_process").SpawnOptions} [spawn]
 */

export class Server {
  url = "";
  /** Everything that it has printed, across restarts. */
  output = "";
  folder = mkdtempSync(join(tmpdir(), "sufun-"));
  /** @type {import("node:child_process").ChildProcess | undefined} */
  process;
  #events = new EventEmitter();
  #options;
  #killGroup = () => {};

  /** @param {Options} [options] */
  constructor(options = {}) {
    this.#options = options;
  }

  /** Starts it or, after `kill`, starts it again on the same port and with the same rooms. */
  async start(vars = this.#options.vars) {
    const { command = [process.execPath, "scripts/run.js", "start"], args = [], ownState } = this.#options;
    const [program = "", ...words] = command;
    words.push("--port", this.url ? new URL(this.url).port : "0", "--inspector-port", "0", ...args);
    if (!ownState) words.push("--persist-to", this.folder);
    for (const pair of Object.entries({ RATE_LIMITS: "off", ...vars })) words.push("--var", pair.join(":"));

    // In a process group of its own, so that one signal reaches the runtime too.
    const child = spawn(program, words, { cwd: ROOT, detached: true, stdio: "pipe", ...this.#options.spawn });
    const from = this.output.length;
    this.process = child;
    this.#killGroup = () => void (child.pid && process.kill(-child.pid, "SIGKILL"));
    process.on("exit", this.#killGroup);
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text) => {
        this.output += text;
        this.#events.emit("change");
      });
    }
    child.on("close", () => {
      process.off("exit", this.#killGroup);
      this.process = undefined;
      this.#events.emit("change");
    });
    const [, scheme, port] = await this.printed(/Ready on (https?):\/\/\S+:(\d+)\s/, from);
    this.url = `${scheme}://127.0.0.1:${port}`;
    return this;
  }

  /** Waits until the output matches. @param {RegExp} pattern @param {number} [from] */
  async printed(pattern, from = 0) {
    for (;;) {
      const match = stripVTControlCharacters(this.output.slice(from)).match(pattern);
      if (match) return match;
      if (!this.process) throw new Error(`The server ended without printing ${pattern}:\n${this.output}`);
      await once(this.#events, "change");
    }
  }

  /** Resolves once every process of the server has gone. */
  async ended() {
    while (this.process) await once(this.#events, "change");
  }

  /** `kill -9`. */
  async kill() {
    if (this.process) this.#killGroup();
    await this.ended();
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** Runs `use` with a fresh server, and then removes it. @template T @param {Options} options @param {(server: Server) => Promise<T>} use */
export async function withServer(options, use) {
  const server = new Server(options);
  // The server is in another process group, so Ctrl-C reaches it only through our own exit.
  const exit = () => process.exit(130);
  process.on("SIGINT", exit).on("SIGTERM", exit);
  try {
    return await use(await server.start());
  } finally {
    process.off("SIGINT", exit).off("SIGTERM", exit);
    await server.remove();
  }
}
