// What could differ between the local runtime and Cloudflare. None of it enters the public queue.
import { isDeepStrictEqual } from "node:util";
import { cellsOf } from "../../public/src/game/grid.ts";
import { Client, GUEST_FLEET, openBattle } from "../harness/client.js";
import { openParty, playUntil } from "../harness/party.js";
import { hunt, openChallenge, pace, startRaid } from "../harness/raid.js";

const SHORTEST_CLOCK = 2;
/** Codes of eight digits are drawn only after six collisions. */
const UNUSED_CODE = "99999999";
const NO_ROOM = 4004;

/** @param {unknown} holds @param {string} otherwise */
function insist(holds, otherwise) {
  if (!holds) throw new Error(otherwise);
}

/** @param {string} url @param {Record<string, string>} headers what each must contain */
async function fetchWith(url, headers) {
  const response = await fetch(url);
  const { pathname } = new URL(url);
  insist(response.ok, `${pathname} answered ${response.status}`);
  for (const [name, part] of Object.entries(headers))
    insist(response.headers.get(name)?.includes(part), `${pathname} lacks "${name}: ${part}"`);
  return response.text();
}

/** @param {string} url */
async function page(url) {
  const { protocol, hostname } = new URL(url);
  const headers = {
    "content-security-policy": "default-src 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    ...(protocol === "https:" && hostname !== "localhost" && { "strict-transport-security": "max-age=" }),
  };
  await fetchWith(`${url}/api/health`, headers);
  const html = await fetchWith(`${url}/r/${UNUSED_CODE}`, headers);
  insist(html.includes(`"${url}/r/${UNUSED_CODE}"`), "a link's preview does not name this address");
  const files = [...html.matchAll(/(?:src|href)="(\/assets\/.*?)"/g)];
  insist(files.length, "the page names no script");
  await Promise.all(files.map(([, path]) => fetchWith(url + path, { "cache-control": "immutable" })));
  await fetchWith(`${url}/sw.js`, { "content-type": "javascript" });
}

/** The host keeps the turn while it hits, so a game is 17 shots. @param {string} url */
async function gameWithReconnect(url) {
  const { host, guest } = await openBattle(url, { mode: "streak" });
  const [first, ...rest] = GUEST_FLEET.flatMap(cellsOf);
  await host.fire(first);
  host.socket.send("ping");
  await host.until(() => host.pongs);
  host.close();
  await guest.sees((view) => !view.host.online);
  const back = await host.again();
  insist(isDeepStrictEqual(back.view.host.hits, [first]), "the shot before the reconnect was lost");
  for (const at of rest) await back.fire(at);
  await guest.sees(({ winner }) => winner === "host");
}

/** @param {string} url */
async function wrongCode(url) {
  const code = await new Client(url, UNUSED_CODE).closed();
  insist(code === NO_ROOM, `it closed with ${code}, not ${NO_ROOM}`);
}

/** The most work that one message asks for. @param {string} url */
async function review(url) {
  const { host } = await openBattle(url, { mode: "streak" });
  const targets = GUEST_FLEET.flatMap(cellsOf);
  for (const at of targets) await host.fire(at);
  const { shots } = await host.act("review");
  insist(shots.length === targets.length, `it rated ${shots.length} of ${targets.length} shots`);
}

/** Nobody speaks, so only the alarm can fire the shot. @param {string} url */
async function alarm(url) {
  const { guest } = await openBattle(url, { clock: SHORTEST_CLOCK });
  await guest.sees(({ host }) => host.clock_shots.length);
}

/** It asks for a room, and the room reports back. @param {string} url */
async function party(url) {
  const { organiser, players } = await openParty(url, ["سارة", "Omar"]);
  await organiser.start();
  await playUntil(organiser, players);
}

/** The organiser is the TV. The sea ends once both players are done, and its pause is skipped. @param {string} url */
async function raid(url) {
  const { organiser, players } = await openParty(url, ["سارة", "Omar"]);
  await startRaid(organiser, { seas: 1 });
  const fired = (await Promise.all(players.map((player) => hunt(player)))).flatMap(({ shots }) => shots).length;
  await organiser.seesStandings(({ raid }) => raid?.stage === "pause");
  const shown = organiser.received.filter(({ type }) => type === "race").length;
  insist(shown === fired, `the TV was told of ${shown} of ${fired} shots`);
  await pace(organiser, "next");
  await organiser.seesStandings(({ phase }) => phase === "over");
}

/** @param {string} url */
async function challenge(url) {
  const { author, hunters } = await openChallenge(url, ["Omar"], { name: "ليلى" });
  const [last] = await Promise.all(hunters.map((hunter) => hunt(hunter)));
  const { table } = await author.seesStandings(({ table }) => table[0]?.rank);
  insist(table[0]?.shots === last?.shots.length, `its table shows ${table[0]?.shots} of ${last?.shots.length} shots`);
}

/** @type {Record<string, (url: string) => Promise<void>>} */
export const CHECKS = {
  "The page and its headers": page,
  "A game, with a reconnect": gameWithReconnect,
  "A wrong code's close code": wrongCode,
  "A review": review,
  "A clock's alarm": alarm,
  "A party's calls between objects": party,
  "A raid": raid,
  "A challenge": challenge,
};
