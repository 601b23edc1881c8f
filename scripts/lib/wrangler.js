// Runs wrangler: Cloudflare's command line, and its local runtime.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { networkInterfaces } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { Failure, ROOT, run } from "./shell.js";
import { STOP_WITH_PARENT_FLAG } from "./stop-with-parent.js";

const LOCAL_SETTINGS = {
  // The storage inspector would show both fleets to anyone who can reach the port.
  X_LOCAL_EXPLORER: "false",
  // Tracing slows every message, and keeps the headers that carry tokens.
  X_LOCAL_OBSERVABILITY: "false",
  // Otherwise wrangler reads an oversized body to its end before it passes our refusal on.
  WRANGLER_DISABLE_REQUEST_BODY_DRAINING: "true",
  // Starting must not wait for the internet, or ask questions.
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: "true",
};

/** @param {string[]} args @param {Parameters<typeof run>[2]} [options] */
export function wrangler(args, options) {
  const script = join(createRequire(import.meta.url).resolve("wrangler/package.json"), "../bin/wrangler.js");
  const env = { ...process.env, ...LOCAL_SETTINGS, WRANGLER_SEND_METRICS: "false", ...options?.env };
  return run("node", [STOP_WITH_PARENT_FLAG, script, ...args], { ...options, env });
}

/** This computer's IPv4 addresses, with the range that home routers use first. */
function lanAddresses() {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const outer = all.filter(({ family, internal }) => family === "IPv4" && !internal).map(({ address }) => address);
  return outer.sort((a, b) => Number(b.startsWith("192.168.")) - Number(a.startsWith("192.168.")));
}

/** @param {string} scheme @param {number} port */
async function showLanAddress(scheme, port) {
  const [first, ...others] = lanAddresses().map((address) => `${scheme}://${address}:${port}`);
  if (!first) return console.log("This computer is on no network, so phones cannot reach it.");
  const { renderANSI } = await import("uqr");
  console.log(`\n${renderANSI(first, { border: 2 })}\n\nOn a phone in the same network, scan this or open ${first}`);
  for (const other of others) console.log(`or, on another of this computer's networks, ${other}`);
}

/** Where wrangler keeps rooms, given these arguments. @param {string[]} args */
function dataFolder(args) {
  const text = /** @type {const} */ ({ type: "string" });
  const options = { "persist-to": text, persistTo: text, config: { ...text, short: "c" } };
  const { values } = parseArgs({ args, options, strict: false });
  const chosen = values["persist-to"] ?? values.persistTo;
  return resolve(String(chosen ?? join(dirname(String(values.config ?? ".")), ".wrangler/state")));
}

/** Two servers on one folder would each accept a turn, and one shot would be lost. @param {string} folder */
async function hold(folder) {
  const holder = spawn("node", ["--no-warnings", join(ROOT, "scripts/lib/hold-folder.js"), folder], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const [said] = await Promise.race([once(holder.stdout, "data"), once(holder, "close")]);
  const answer = String(said).trim();
  if (answer === "held") return () => holder.stdin.end();
  if (answer !== "taken") throw new Failure(`Cannot keep rooms in ${folder}: ${answer}`);
  throw new Failure(
    `Another server is using the rooms in ${folder}, and two would lose each other's shots. Stop it, or give this one its own folder with --persist-to.`,
  );
}

/**
 * Serves the game locally. `--lan` is ours; all other arguments are wrangler's.
 * @param {string[]} args @param {() => void} [prepare] runs once no other server can be disturbed by it
 */
export async function serve(args, prepare) {
  const lan = args.includes("--lan");
  const scheme = args.join("=").includes("--local-protocol=https") ? "https" : "http";
  const passedOn = args.flatMap((arg) => (arg === "--lan" ? ["--ip", "0.0.0.0"] : [arg]));
  const letGo = await hold(dataFolder(args));
  try {
    prepare?.();
    await wrangler(["dev", "--show-interactive-dev-session=false", ...passedOn], {
      cwd: process.cwd(),
      onMessage(message) {
        const { event, port } = JSON.parse(String(message));
        if (lan && event === "DEV_SERVER_READY") showLanAddress(scheme, port);
      },
    });
  } finally {
    letGo();
  }
}
