// `npm run stats -- URL`: does anyone play?
import { Failure, main } from "../lib/shell.js";
import { addressIn, whyFailed } from "./address.js";
import { report } from "./usage.js";

/** @type {Record<number, string>} */
const ADVICE = {
  403: "STATS_SECRET is not the secret that the server has.",
  404: "Counting is off there. Turn it on with: npm run wrangler -- secret put STATS_SECRET",
};

await main(async () => {
  const url = addressIn(process.argv.slice(2), "stats");
  if (!/^https:|^http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(url))
    throw new Failure("Give an https:// address, or localhost: over plain http, others could read the secret.", 2);
  // Not an argument, which npm would print. Checked here, since fetch would quote a bad one.
  const secret = process.env.STATS_SECRET?.trim() ?? "";
  if (!/^[ -~]+$/.test(secret)) throw new Failure("Put the Worker's secret, which must be ASCII, in STATS_SECRET.", 2);
  const request = { headers: { authorization: `Bearer ${secret}` }, signal: AbortSignal.timeout(20_000) };
  const response = await fetch(`${url}/api/stats`, request).catch((error) => {
    throw new Failure(`Cannot reach ${url}: ${whyFailed(error)}`);
  });
  if (!response.ok) throw new Failure(ADVICE[response.status] ?? `${url} answered ${response.status}.`);
  const stats = await response.json().catch(() => null);
  if (!stats?.days) throw new Failure(`${url} does not seem to be this game.`);
  console.log(report(stats));
});
