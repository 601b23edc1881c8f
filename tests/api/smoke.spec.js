// The check that follows a deploy.
import { once } from "node:events";
import { get } from "node:https";
import { QUEUE } from "../../scripts/harness/probe.js";
import { publishedAddress } from "../../scripts/operator/address.js";
import { runScript } from "../support/command.js";
import { expect, test } from "../support/fixtures.js";

const marks = (printed) => printed.replace(/^(.).*\n/gm, "$1");

test("the smoke check passes with rate limits on, and never enters the queue", async ({ probedServer }) => {
  const server = await probedServer({ RATE_LIMITS: "on" });
  const { code, printed } = await runScript(["smoke", `${server.url}/r/123456`]);
  expect([code, marks(printed)], printed).toEqual([0, "✓✓✓✓✓✓✓✓"]);
  expect(await server.counts(QUEUE)).toBeUndefined();
});

test("the smoke check says which checks fail, and why", async ({ probedServer }) => {
  const server = await probedServer({ FALLIBLE: "yes" });
  await server.fail("acceptWebSocket");
  const { code, printed } = await runScript(["smoke", server.url]);
  expect([code, marks(printed)], printed).toEqual([1, "✓✗✓✗✗✗✗✗"]);
  expect(printed).toContain("A game, with a reconnect: Closed with 4010");

  await server.kill();
  expect((await runScript(["smoke", server.url])).printed).toMatch(/^✗ The page and its headers: .*ECONNREFUSED/);
});

test("without an address, the smoke check says how to give one", async () => {
  for (const args of [[], ["--help"], ["ftp://127.0.0.1"], ["http://"]])
    expect(await runScript(["smoke", ...args])).toEqual({
      code: 2,
      printed: "Give the game's address: npm run smoke -- https://play.example.com\n",
    });
});

test("a deploy is checked at its own domain if it has one, and a dry run nowhere", () => {
  const at = (targets) =>
    publishedAddress(`{"type":"wrangler-session"}\n${JSON.stringify({ type: "deploy", targets })}\n`);
  const free = "https://harb-al-sufun.you.workers.dev";
  expect(at([free])).toBe(free);
  expect(at([free, "play.example.com (custom domain)"])).toBe("https://play.example.com");
  expect(at(["example.com/* (zone name: example.com)"])).toBe("https://example.com");
  expect(at(["*.example.com/*", "schedule: 0 * * * *"])).toBeUndefined();
  expect(at(undefined)).toBeUndefined();
});

test("HSTS is sent over https alone, and never for localhost", async ({ server, ownServer }) => {
  const secure = await ownServer({ args: ["--local-protocol", "https"] });
  const url = secure.url;
  async function policy(path, headers) {
    const [response] = await once(get(url + path, { headers, rejectUnauthorized: false }), "response");
    return response.resume().headers["strict-transport-security"];
  }
  for (const path of ["/r/123456", "/api/health", "/api/nothing"])
    expect(await policy(path), path).toBe("max-age=31536000");
  expect(await policy("/r/123456", { host: "localhost:8787" })).toBeUndefined();
  expect((await fetch(server.url)).headers.has("strict-transport-security")).toBe(false);
  // The local certificate is self-signed.
  const { code, printed } = await runScript(["smoke", url], { NODE_TLS_REJECT_UNAUTHORIZED: "0" });
  expect(code, printed).toBe(0);
  await secure.kill();
});
