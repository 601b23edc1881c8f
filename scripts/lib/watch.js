// Rebuilds after each edit. wrangler serves whatever it finds built.
import { setTimeout as sleep } from "node:timers/promises";
import { build, sourcesDigest } from "./build.js";
import { announce } from "./shell.js";

/** Looking, unlike `fs.watch`, is not fooled by an editor that saves by renaming. */
const LOOK_EVERY_MS = 300;

/** A build that fails says why, and leaves the last good one in use. @param {AbortSignal} stopped */
export async function rebuildOnEdit(stopped) {
  let built = "";
  while (!stopped.aborted) {
    try {
      const [before, digest] = [built, sourcesDigest()];
      built = digest;
      if (digest !== before) {
        await build();
        announce(before ? "Rebuilt: refresh the page" : "Watching for edits");
      }
    } catch (error) {
      console.error(error instanceof Error ? error.message : error);
    }
    await sleep(LOOK_EVERY_MS);
  }
}
