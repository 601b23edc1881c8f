// Helpers for protocol clients that play the other side of a test.
import { expect } from "@playwright/test";
import { CELLS, Client, getRoom, HOST_FLEET, nextToken } from "../../scripts/harness/client.js";
import { cellsOf, sidesOf } from "./page-modules.js";

/** Pings as a page does. Otherwise the client would go offline after 30 s, partway through a slow test. */
export function stayOnline(client) {
  const heartbeat = setInterval(() => client.socket.send("ping"), 3000).unref();
  client.socket.addEventListener("close", () => clearInterval(heartbeat));
  return client;
}

/** The easy computer's fleet cannot be known, so this chases its hits, and takes rematches until it has won. */
export async function beatComputer(client) {
  for (;;) {
    await client.act("lock", { fleet: HOST_FLEET });
    while (!client.view.winner) {
      const { shots, hits, sunk } = client.view.host;
      const near = hits
        .filter((cell) => !sunk.flatMap(cellsOf).includes(cell))
        .flatMap((cell) => sidesOf(`${cell}-${cell}`));
      const search = CELLS.filter((_, index) => (index + Math.floor(index / 10)) % 2);
      await client.fire([...near, ...search].find((cell) => CELLS.includes(cell) && !shots.includes(cell)));
    }
    if (client.view.winner === "host") return;
    await client.act("rematch", { want: true });
  }
}

export const codeCloses = (url, code) =>
  expect.poll(async () => (await getRoom(url, code)).status, { intervals: [500] }).toBe(404);

/** A new client that has this client's invitation link. */
export async function withPass(client) {
  const { pass } = await client.act("invite");
  return new Client(client.url, client.code, nextToken(), { pass });
}

/**
 * Checks that exactly `limit` tries a minute are allowed, by trying until one is refused.
 * The limiter resets on the minute, and a try that spans a reset may count in either window.
 * So each window has a count of the tries that surely fell in it, and one of those that possibly did.
 */
export async function expectLimit(limit, isRefused) {
  const minuteNow = () => Math.floor(Date.now() / 60_000);
  const [surely, possibly] = [{}, {}];
  for (let tries = 0; tries < 10 * limit; tries++) {
    const [began, refused, ended] = [minuteNow(), await isRefused(), minuteNow()];
    if (refused) return expect(Math.max(possibly[began] ?? 0, possibly[ended] ?? 0)).toBeGreaterThanOrEqual(limit);
    for (const minute of new Set([began, ended])) possibly[minute] = (possibly[minute] ?? 0) + 1;
    if (began === ended) surely[began] = (surely[began] ?? 0) + 1;
    expect(surely[began] ?? 0).toBeLessThanOrEqual(limit);
  }
  throw new Error("Nothing was refused");
}
