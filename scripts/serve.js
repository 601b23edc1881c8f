#!/usr/bin/env node
// The `harb-al-sufun` command: serves the Worker that came built in the package.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { main, ROOT } from "./lib/shell.js";
import { useNode } from "./lib/toolchain.js";
import { serve } from "./lib/wrangler.js";

const DATA = join(process.env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "harb-al-sufun");
/** Each installed copy has its own, since a running server follows every change to it. */
const CONFIGURATION = join(DATA, `wrangler-${createHash("sha256").update(ROOT).digest("hex").slice(0, 12)}.toml`);

/**
 * wrangler keeps rooms and scratch files beside its configuration. The package's folder is replaced by
 * every upgrade and may be read-only, so a copy of the configuration goes to the user's data folder.
 */
function writeConfiguration() {
  const pointHere = readFileSync(join(ROOT, "wrangler.toml"), "utf8").replace(
    /^(main|directory) = "(.*)"$/gm,
    (_, key, path) => `${key} = ${JSON.stringify(join(ROOT, path))}`,
  );
  mkdirSync(DATA, { recursive: true });
  // A server that runs on another folder would restart at any write.
  if (!existsSync(CONFIGURATION) || readFileSync(CONFIGURATION, "utf8") !== pointHere)
    writeFileSync(CONFIGURATION, pointHere);
}

await main(async () => {
  await useNode("Install Node 22.19 or later, or else micromamba.");
  await serve(["--config", CONFIGURATION, ...process.argv.slice(2)], writeConfiguration);
});
