// Clients that send what a page sends in a raid, at a human pace.
/** @import { PartyClient } from "../../scripts/harness/party.js" */
/** @import { Aim } from "./aim.js" */

import { setTimeout as sleep } from "node:timers/promises";
import { POLL_MS } from "../../public/src/features/party/raid/session.ts";
import { PRESENCE_MS } from "../../public/src/features/room/index.ts";
import { PING, PING_INTERVAL_MS } from "../../public/src/protocol.ts";
import { numbered, openParty } from "../../scripts/harness/party.js";
import { fireAt, huntOf, seaBegins, startRaid } from "../../scripts/harness/raid.js";

/** @param {number} time as `performance.now()` gives it */
export const sleepUntil = (time) => sleep(Math.max(0, time - performance.now()));

/** Pings, asks who is online if it is the TV, and asks for the race if its hunt is over. @param {PartyClient} client */
function sendAsPage(client) {
  /** @param {number} interval @param {() => unknown} send */
  function every(interval, send) {
    const timer = setInterval(send, interval);
    client.socket.addEventListener("close", () => clearInterval(timer));
  }
  // A request may still be waiting when the server is stopped.
  const request = (/** @type {string} */ type) => client.ask(type).catch(() => {});
  const poll = () => client.standings.raid?.stage === "sea" && huntOf(client)?.over && request("race");
  every(PING_INTERVAL_MS, () => client.socket.send(PING));
  every(PRESENCE_MS, () => !client.standings.you && request("sync"));
  every(POLL_MS, poll);
  client.socket.addEventListener("message", ({ data }) => data.includes('"type":"hunt"') && poll());
}

/** A raid whose first sea has just begun. Its organiser is the TV. @param {string} url @param {number} count */
export async function openRaid(url, count) {
  const { code, organiser: tv, players } = await openParty(url, numbered(count));
  for (const client of [tv, ...players]) sendAsPage(client);
  await startRaid(tv, { seas: 2 });
  await Promise.all(players.map((player) => seaBegins(player)));
  return { code, tv, players };
}

/**
 * Fires until the hunt is over or has had `most` shots, and gives the time when each was sent, in milliseconds since 1970.
 * @param {PartyClient} player @param {Aim} aim
 * @param {{ paceMs: number, phase: number, most?: number }} plan `phase`, from 0 to 1, keeps players from firing together
 */
export async function fireAtPace(player, aim, { paceMs, phase, most = Number.POSITIVE_INFINITY }) {
  const [start, sentAt] = [performance.now(), /** @type {number[]} */ ([])];
  while (!huntOf(player).over && sentAt.length < most) {
    await sleepUntil(start + (sentAt.length + phase) * paceMs);
    const at = aim(huntOf(player));
    sentAt.push(Date.now());
    await fireAt(player, at);
  }
  return sentAt;
}
