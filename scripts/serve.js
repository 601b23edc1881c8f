#!/usr/bin/env node
// The `harb-al-sufun` command: serves the Worker that came built in the package.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { main, ROOT } from "./lib/shell.js";
import { useNode } from "./lib/toolchain.js";
import { serve } from "./lib/wrangler.js";

const DATA = join(process.env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "harb-al-sufun");

/**
 * wrangler keeps rooms and scratch files beside its configuration. The package's folder is replaced by
 * every upgrade and may be read-only, so a copy of the configuration goes to the user's data folder.
 */
function writeConfiguration() {
  const pointHere = readFileSync(join(ROOT, "wrangler.toml"), "utf8").replace(
    /^(main|directory) = "(.*)"$/gm,
    (_, key, path) => `${key} = ${JSON.stringify(join(ROOT, path))}`,
  );
  const path = join(DATA, "wrangler.toml");
  mkdirSync(DATA, { recursive: true });
  // A server that is running would restart at any write.
  if (!existsSync(path) || readFileSync(path, "utf8") !== pointHere) writeFileSync(path, pointHere);
  return path;
}

await main(async () => {
  await useNode("Install Node 22.19 or later, or else micromamba.");
  await serve(["--config", writeConfiguration(), ...process.argv.slice(2)]);
});
