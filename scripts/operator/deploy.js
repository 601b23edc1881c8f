// `npm run deploy`: publishes the built Worker, then checks the address that it went to.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SITE } from "../lib/page.js";
import { announce, Failure, main, ROOT, run } from "../lib/shell.js";
import { readSite } from "../lib/site.js";
import { step } from "../lib/steps.js";
import { wrangler } from "../lib/wrangler.js";
import { publishedAddress } from "./address.js";
import { copySiteFor } from "./site-copy.js";

/** A new address needs its DNS record and certificate first. */
const TIMEOUT_MS = 180_000;
const ASK_EVERY_MS = 3000;
/** Unless site.json has the address, only a deploy can tell it, so the last one is kept for the next. */
const LAST_ADDRESS = join(ROOT, ".wrangler/address");

/** Gives the address that it went to. @param {string[]} args @param {string | undefined} expected the address to write into the pages */
async function publish(args, expected) {
  const folder = mkdtempSync(join(tmpdir(), "sufun-deploy-"));
  const [report, site] = [join(folder, "report.json"), join(folder, "site")];
  try {
    if (expected) copySiteFor(site, expected);
    await wrangler(["deploy", ...(expected ? ["--assets", site] : []), ...args], {
      env: { WRANGLER_OUTPUT_FILE_PATH: report },
    });
    return existsSync(report) ? publishedAddress(readFileSync(report, "utf8")) : undefined;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The service worker names every file of its version. @param {string} url */
async function waitForThisVersion(url) {
  const built = readFileSync(join(ROOT, SITE, "sw.js"), "utf8");
  const served = async () => (await fetch(`${url}/sw.js`, { signal: AbortSignal.timeout(10_000) })).text();
  for (const end = Date.now() + TIMEOUT_MS; Date.now() < end; await sleep(ASK_EVERY_MS))
    if ((await served().catch(() => "")) === built) return;
  throw new Failure(`It is deployed, but ${url} does not serve it yet. Later, run: npm run smoke -- ${url}`);
}

await main(async () => {
  const args = process.argv.slice(2);
  const { address } = readSite();
  const expected = address ?? (existsSync(LAST_ADDRESS) ? readFileSync(LAST_ADDRESS, "utf8") : undefined);
  const url = await publish(args, expected);
  if (!url) return announce("No address was published, so none is checked");
  const publishesAgain = !address && url !== expected;
  if (publishesAgain) {
    announce(`Deploying again, with ${url} as the site's address`);
    await publish(args, url);
    mkdirSync(dirname(LAST_ADDRESS), { recursive: true });
    writeFileSync(LAST_ADDRESS, url);
  }
  await step(`Waiting for ${url}`, () => waitForThisVersion(url));
  await run("node", ["scripts/operator/smoke.js", url]).catch(() => {
    const earlier = publishesAgain ? " <the id of the version before these two>" : "";
    throw new Failure(`It is deployed, but a check failed. To go back: npm run wrangler -- rollback${earlier}`);
  });
});
