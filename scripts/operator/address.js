// The address of a running copy, as the owner types it or as wrangler reports it.
import { Failure } from "../lib/shell.js";

/** Its origin. A bare host name is taken to be https. @param {string[]} args @param {string} command */
export function addressIn(args, command) {
  const [typed = ""] = args;
  const url = URL.parse(typed.includes("://") ? typed : `https://${typed}`);
  if (args.length !== 1 || typed.startsWith("-") || !url || !/^https?:$/.test(url.protocol))
    throw new Failure(`Give the game's address: npm run ${command} -- https://play.example.com`, 2);
  return url.origin;
}

/**
 * Where a deploy can be reached, by wrangler's report of it. A dry run has no address, nor has a route with a wildcard host.
 * @param {string} report a line of JSON for each thing that wrangler did
 * @returns {string | undefined}
 */
export function publishedAddress(report) {
  const entries = report.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
  /** @type {string[]} */
  const targets = entries.findLast(({ type }) => type === "deploy")?.targets ?? [];
  const hosts = targets.flatMap(
    (target) => target.match(/^(?:https:\/\/)?([\w.-]+(?::\d+)?)(?:\/\*)?(?: \(|$)/)?.[1] ?? [],
  );
  const host = hosts.find((host) => !host.endsWith(".workers.dev")) ?? hosts[0];
  return host && `https://${host}`;
}

/** Why a request failed, in a few words. @param {unknown} error */
export function whyFailed(error) {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error && error.cause.message
    ? `${error.message}: ${error.cause.message}`
    : error.message;
}
