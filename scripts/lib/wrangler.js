// Runs wrangler: Cloudflare's command line, and its local runtime.
import { createRequire } from "node:module";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { run } from "./shell.js";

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
  const env = { ...process.env, ...LOCAL_SETTINGS, WRANGLER_SEND_METRICS: "false" };
  return run("node", [script, ...args], { env, ...options });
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

/** Serves the game locally. `--lan` is ours; all other arguments are wrangler's. @param {string[]} args */
export function serve(args) {
  const lan = args.includes("--lan");
  const scheme = args.join("=").includes("--local-protocol=https") ? "https" : "http";
  const passedOn = args.flatMap((arg) => (arg === "--lan" ? ["--ip", "0.0.0.0"] : [arg]));
  return wrangler(["dev", "--show-interactive-dev-session=false", ...passedOn], {
    cwd: process.cwd(),
    onMessage(message) {
      const { event, port } = JSON.parse(String(message));
      if (lan && event === "DEV_SERVER_READY") showLanAddress(scheme, port);
    },
  });
}
