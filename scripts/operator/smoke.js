// `npm run smoke -- URL`: plays against a running copy, and prints a line for each check.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { saltTokens } from "../harness/client.js";
import { main } from "../lib/shell.js";
import { addressIn, whyFailed } from "./address.js";
import { CHECKS } from "./checks.js";

const TIMEOUT_SECONDS = 30;

/** @param {string} title @param {() => Promise<void>} check */
async function attempt(title, check) {
  const began = performance.now();
  const tooLong = sleep(TIMEOUT_SECONDS * 1000).then(() => Promise.reject(`no answer in ${TIMEOUT_SECONDS} s`));
  try {
    await Promise.race([check(), tooLong]);
    return `✓ ${title}  ${((performance.now() - began) / 1000).toFixed(1)} s`;
  } catch (error) {
    process.exitCode = 1;
    return `✗ ${title}: ${whyFailed(error)}`;
  }
}

await main(async () => {
  const url = addressIn(process.argv.slice(2), "smoke");
  saltTokens(randomUUID());
  const attempts = Object.entries(CHECKS).map(([title, check]) => attempt(title, () => check(url)));
  for (const line of attempts) console.log(await line);
});
// The checks leave their sockets open.
process.exit();
