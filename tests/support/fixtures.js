import { test as base, expect } from "@playwright/test";
import { PHONE } from "../../scripts/harness/browser.js";
import { countsOf, PROBED } from "../../scripts/harness/probe.js";
import { Server } from "../../scripts/harness/server.js";
import { startNetwork } from "./network.js";
import { Phone, recordToasts } from "./phone.js";

export { expect };

/** Stops a server and returns its log. The log lags, so a last request marks its end. */
async function stopAndReadLog(server) {
  if (server.process && server.url) {
    const from = server.output.length;
    await fetch(`${server.url}/api/end-of-log`);
    await server.printed(/end-of-log/, from);
  }
  await server.remove();
  return server.output;
}

// biome-ignore-start lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
export const test = base.extend({
  /** Shared by the tests of one worker, with rate limits off. */
  server: [
    async ({}, use) => {
      const server = await new Server().start();
      await use(server);
      expect(await stopAndReadLog(server)).not.toMatch(/panicked|Uncaught|"event"/);
    },
    { scope: "worker" },
  ],

  /** Starts servers that belong to one test. */
  async ownServer({}, use) {
    const servers = [];
    await use((options) => {
      servers.push(new Server(options));
      return servers.at(-1).start();
    });
    for (const output of await Promise.all(servers.map(stopAndReadLog)))
      expect(output).not.toMatch(/panicked|Uncaught(?! Error: The alarm was made to fail)/);
  },

  /** A server behind the probe, with `counts(code)`, and with `fail(...methods)` if FALLIBLE is set. */
  async probedServer({ ownServer }, use) {
    await use(async (vars) => {
      const server = await ownServer({ ...PROBED, vars });
      const counts = (code) => countsOf(server.url, code);
      const fail = (...methods) => fetch(`${server.url}/api/probe/fail/${methods}`);
      return Object.assign(server, { counts, fail });
    });
  },

  async network({ server }, use) {
    const network = await startNetwork(server.url);
    await use(network);
    network.close();
  },

  /** Makes phones, each with storage of its own. A script error or a policy violation fails the test. */
  async newPhone({ browser, server, reducedMotion }, use) {
    const [contexts, errors] = [[], []];
    await use(async ({ language = "en", url = server.url, ...options } = {}) => {
      // A service worker would hide requests from `route`, so only its own tests have one.
      const serviceWorkers = "block";
      const context = await browser.newContext({
        ...PHONE,
        locale: language,
        baseURL: url,
        serviceWorkers,
        reducedMotion,
        ...options,
      });
      contexts.push(context);
      await context.addInitScript(recordToasts);
      context.on("weberror", (error) => errors.push(error.error().stack));
      context.on("console", (line) => /Content Security|Trusted/.test(line.text()) && errors.push(line.text()));
      return new Phone(await context.newPage(), language, url);
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});
// biome-ignore-end lint/correctness/noEmptyPattern: as above
