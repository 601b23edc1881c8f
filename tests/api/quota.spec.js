// The free plan's daily allowance: how much a loop can spend, and what happens once it is spent.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  getRoom,
  joinRoom,
  nextToken,
  openBattle,
  openRoom,
  postRoom,
  QueueClient,
} from "../../scripts/harness/client.js";
import { openParty } from "../../scripts/harness/party.js";
import { copySiteFor } from "../../scripts/operator/site-copy.js";
import { expect, test } from "../support/fixtures.js";

const DAY_MS = 24 * 60 * 60 * 1000;

test("repeated friendlies are rate limited, and a new socket does not reset the limit", async ({ ownServer }) => {
  const { url } = await ownServer({ vars: { RATE_LIMITS: "on" } });
  const { players } = await openParty(url, ["Sara", "Omar"]);
  const [started, replies] = [Date.now(), []];
  for (let turn = 0; turn < 25; turn++) {
    for (const { constructor: Socket, code, token } of players)
      replies.push(await (await new Socket(url, code, token).ready()).ask("friendly", { want: true }));
  }
  const refills = 2 * Math.ceil((Date.now() - started) / 30_000);
  const through = replies.filter(({ reason }) => reason !== "too_fast").length;
  expect([through >= 26, through <= 26 + refills]).toEqual([true, true]);
});

test("with the daily allowance spent, every refusal says when play resumes, and nothing is lost @quick", async ({
  probedServer,
}) => {
  const server = await probedServer({ FALLIBLE: "yes" });
  const { host } = await openBattle(server.url);
  await server.fail("spent");
  const earliest = Date.now();
  const making = await postRoom(server.url, { name: "Zed", token: nextToken() });
  const refusals = [await making.json(), await host.ask("fire", { at: "C6" })];
  for (const { reason, resumes_at } of refusals) {
    expect([reason, resumes_at % DAY_MS]).toEqual(["unavailable", 0]);
    expect([resumes_at > earliest, resumes_at <= Date.now() + DAY_MS]).toEqual([true, true]);
  }
  expect([making.status, await new QueueClient(server.url).closed()]).toEqual([503, 4013]);
  await server.fail();
  expect((await host.fire("C6")).turn).toBe(2);
});

test("a connection restarts a clock whose alarm keeps failing", async ({ probedServer }) => {
  const server = await probedServer({ FALLIBLE: "yes" });
  await server.fail("alarm");
  const host = await openRoom(server.url, { clock: 2 });
  await joinRoom(server.url, host.code);
  const { alarm } = await server.counts(host.code);
  // The platform has begun to back off.
  await expect.poll(async () => (await server.counts(host.code)).failedAlarms, { timeout: 60_000 }).toBeGreaterThan(1);
  expect((await (await getRoom(server.url, host.code)).json()).due_in).toBe(0);
  await (await host.again()).sees(({ guest }) => guest.clock_shots.length);
  expect((await server.counts(host.code)).alarm).toBe(alarm);
});

test("home never reaches the Worker, and a deploy's copy of it has the address", async ({
  probedServer,
  ownServer,
}) => {
  const probed = await probedServer();
  await probed.fail("requests");
  const statuses = ["/", "/r/123456"].map(async (path) => (await fetch(probed.url + path)).status);
  expect(await Promise.all(statuses)).toEqual([200, 429]);

  const folder = mkdtempSync(join(tmpdir(), "sufun-site-"));
  copySiteFor(folder, "https://play.example.com");
  const server = await ownServer({ args: ["--assets", folder] });
  async function previewOf(path) {
    const response = await fetch(server.url + path);
    const tags = (await response.text()).matchAll(/"og:(?:url|image)" content="(.*?)"/g);
    return Array.from(tags, ([, address]) => address);
  }
  expect(await previewOf("/")).toEqual(["https://play.example.com/", "https://play.example.com/img/preview.jpg"]);
  expect(await previewOf("/r/123456")).toEqual([`${server.url}/r/123456`, `${server.url}/img/preview.jpg`]);
  expect((await fetch(server.url)).headers.get("strict-transport-security")).toBe("max-age=31536000");
  await server.kill();
  rmSync(folder, { recursive: true });
});
