// A full party, played shot by shot to its champion.
/** @import { PartyClient } from "../scripts/harness/party.js" */
/** @import { Row } from "./server.js" */
import { cellsOf } from "../public/src/game/grid.ts";
import { GUEST_FLEET, HOST_FLEET, waterAround } from "../scripts/harness/client.js";
import { numbered, openParty } from "../scripts/harness/party.js";
import { countsOf, PROBED } from "../scripts/harness/probe.js";
import { withServer } from "../scripts/harness/server.js";
import { TYPICAL_MISSES } from "./duel.js";
import { milliseconds, quantile } from "./figures.js";

const PLAYERS = 64;
/** The host wins. */
const SHOTS = {
  host: [...waterAround(GUEST_FLEET).slice(0, TYPICAL_MISSES), ...GUEST_FLEET.flatMap(cellsOf)],
  guest: waterAround(HOST_FLEET),
};

/**
 * Plays each match that it is called to, as a page would, until it is out or is the champion.
 * @param {PartyClient} player @param {Map<string, number>} endedAt when each room's last shot was sent @param {Map<string, number>} calledAt
 */
async function playOn(player, endedAt, calledAt) {
  for (;;) {
    const room = await player.until(() => player.standings.your_room);
    calledAt.set(room, performance.now());
    const seat = await player.seated();
    const side = seat.view.you ?? "host";
    await seat.act("lock", { fleet: side === "host" ? HOST_FLEET : GUEST_FLEET });
    for (const at of SHOTS[side]) {
      if ((await seat.sees(({ to_move, winner }) => to_move === side || winner)).winner) break;
      endedAt.set(room, performance.now());
      await seat.act("fire", { at });
    }
    seat.close();
    const { champion } = await player.seesStandings(({ your_room }) => your_room !== room);
    if (side === "guest" || champion) return;
  }
}

/** @param {string} url @returns {Promise<Row[]>} */
async function playEdition(url) {
  const { code, organiser, players } = await openParty(url, numbered(PLAYERS));
  const [endedAt, calledAt] = [new Map(), new Map()];
  const startedAt = performance.now();
  const elapsed = await milliseconds(() =>
    Promise.all([organiser.start(), ...players.map((player) => playOn(player, endedAt, calledAt))]),
  );
  const { matches, champion } = await organiser.act("sync");
  /** @type {import("../public/src/protocol.ts").Match[]} */
  const played = matches;
  const firstRooms =
    Math.max(...played.filter(({ stage }) => stage === 1).map(({ room }) => calledAt.get(room))) - startedAt;
  const gaps = played
    .filter(({ stage }) => stage > 1)
    .map(({ stage, slot, room }) => {
      const feeders = played.filter((match) => match.stage === stage - 1 && match.slot >> 1 === slot);
      return calledAt.get(room) - Math.max(...feeders.map((match) => endedAt.get(match.room)));
    });

  const [own, ...rooms] = await Promise.all(
    [code, ...played.map(({ room }) => String(room))].map((name) => countsOf(url, name)),
  );
  const inRooms = (/** @type {string} */ count) => rooms.reduce((sum, room) => sum + room[count], 0);
  const mostRows = PLAYERS + 4 * played.length;
  const slowest = Math.max(...gaps);
  return [
    [
      `${PLAYERS} players to a champion`,
      `${(elapsed / 1000).toFixed(1)} s, in ${rooms.length} rooms`,
      "",
      "one champion",
      champion !== null,
    ],
    ["The party's own rows", String(own.rows), "", `at most ${mostRows}`, own.rows <= mostRows],
    [
      "Its traffic",
      `${own.fetch} requests, ${own.webSocketMessage} messages in, ${own.alarm} alarms; ${(organiser.bytes / 1000).toFixed(0)} KB to one socket`,
      "",
      "",
      true,
    ],
    [
      "All its rooms'",
      `${inRooms("rows")} rows, ${inRooms("fetch")} requests, ${inRooms("webSocketMessage")} messages in, ${inRooms("alarm")} alarms`,
      "",
      "",
      true,
    ],
    ["From the start until all have their first room", `${firstRooms.toFixed(0)} ms`, "", "", true],
    [
      "From a last shot to the next match's room",
      `median ${quantile(gaps, 0.5).toFixed(0)} ms, longest ${slowest.toFixed(0)} ms`,
      "",
      "median under 1 s",
      quantile(gaps, 0.5) < 1000,
    ],
  ];
}

/** @returns {AsyncGenerator<Row>} */
export async function* party() {
  yield* await withServer(PROBED, ({ url }) => playEdition(url));
}
