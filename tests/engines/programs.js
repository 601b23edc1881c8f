// The programs that make up one browser, in a home folder of their own.
import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";

const START_MS = 60_000;

export class Programs {
  home = mkdtempSync(join(tmpdir(), "sufun-browser-"));
  /** All that they have printed. */
  output = "";
  #running = new Map();

  constructor() {
    process.on("exit", this.#kill);
  }

  write(path, text) {
    mkdirSync(dirname(join(this.home, path)), { recursive: true });
    writeFileSync(join(this.home, path), text);
  }

  /** Runs a program until `end`, and resolves with the first truthy value of `ready`. */
  async start(program, args, { ready, env, stopWith = "SIGKILL" }) {
    const child = spawn(program, args, {
      // In a process group of its own, so that one signal reaches its children too.
      detached: true,
      stdio: ["ignore", "pipe", "pipe"],
      // Nothing of the user's desktop: no display, language, proxy or message bus.
      env: {
        PATH: process.env.PATH,
        HOME: this.home,
        TMPDIR: this.home,
        DBUS_SESSION_BUS_ADDRESS: "disabled:",
        ...env,
      },
    });
    const note = (text) => {
      this.output += text;
    };
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", note);
    child.on("error", (error) => note(`${error.message}\n`));
    const closed = new Promise((resolve) => child.on("close", resolve)).then(() => this.#running.delete(child));
    this.#running.set(child, { closed, stopWith });

    let value;
    const isSettled = async () => {
      value = await ready();
      return value || !this.#running.has(child);
    };
    await expect.poll(isSettled, { message: `${program} starts`, timeout: START_MS, intervals: [50] }).toBeTruthy();
    if (!value) throw new Error(`${program} ended as it started:\n${this.output}`);
    return value;
  }

  async end() {
    this.#kill();
    await Promise.all([...this.#running.values()].map(({ closed }) => closed));
    process.off("exit", this.#kill);
    rmSync(this.home, { recursive: true, force: true, maxRetries: 3 });
  }

  #kill = () => {
    for (const [{ pid }, { stopWith }] of [...this.#running].reverse()) {
      try {
        if (pid) process.kill(-pid, stopWith);
      } catch (error) {
        if (error.code !== "ESRCH") throw error;
      }
    }
  };
}
