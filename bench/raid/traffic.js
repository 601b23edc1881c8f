// The bytes and rows of one sea that runs its full time, from its start until the next sea's.
/** @import { PartyClient } from "../../scripts/harness/party.js" */
/** @import { Row } from "../server.js" */
import { MAX_PARTY_PLAYERS as PLAYERS, PONG } from "../../public/src/protocol.ts";
import { countsOf, PROBED } from "../../scripts/harness/probe.js";
import { seaBegins } from "../../scripts/harness/raid.js";
import { withServer } from "../../scripts/harness/server.js";
import { sum } from "../figures.js";
import { blind, randomFor } from "./aim.js";
import { fireAtPace, openRaid } from "./players.js";

/** For each eight players. The first is done at once and so polls longest. The second stops, so the sea runs its full time. */
const PLANS = [{ paceMs: 200 }, { paceMs: 2000, most: 10 }, ...Array(6).fill({ paceMs: 2000 })];
const FEW_PLAYERS = PLANS.length;
/** `growth` has a tenth to spare, since a larger raid's ids and places have two digits. */
const GOALS = { phoneBytes: 60_000, growth: (1.1 * PLAYERS) / FEW_PLAYERS, rowsASea: 5 };

const kilobytes = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/** Counts a client's bytes from now on, before compression. `views` and `unasked` are parts of `received`. @param {PartyClient} client */
function countBytes(client) {
  const { socket } = client;
  const [bytes, send] = [{ sent: 0, received: 0, views: 0, unasked: 0 }, socket.send.bind(socket)];
  socket.send = (text) => {
    bytes.sent += Buffer.byteLength(String(text));
    send(text);
  };
  socket.addEventListener("message", ({ data }) => {
    const size = Buffer.byteLength(data);
    bytes.received += size;
    if (data === PONG) return;
    const [{ type, id }, { raid }] = [JSON.parse(data), client.standings];
    if (type === "gathering") bytes.views += size;
    if (id === undefined && raid?.number === 1 && raid.stage === "sea") bytes.unasked += size;
  });
  return bytes;
}

/** @param {string} url @param {number} count */
async function playSea(url, count) {
  const { code, tv, players } = await openRaid(url, count);
  await Promise.all(players.map((player) => player.act("sync")));
  const rows = async () => (await countsOf(url, code)).rows;
  const [rowsBefore, toTv, phones] = [await rows(), countBytes(tv), players.map(countBytes)];

  const fired = await Promise.all(
    players.map((player, index) =>
      fireAtPace(player, blind(randomFor(index)), { ...PLANS[index % PLANS.length], phase: index / count }),
    ),
  );
  const shotRows = (await rows()) - rowsBefore;
  await Promise.all(players.map((player) => seaBegins(player, 2)));
  const all = sum([toTv, ...phones].map(({ sent, received }) => sent + received));
  return {
    shots: fired.flat().length,
    shotRows,
    otherRows: (await rows()) - rowsBefore - shotRows,
    worstPhone: Math.max(...phones.map(({ received }) => received)),
    unasked: sum(phones.map(({ unasked }) => unasked)),
    all,
    withoutViews: all - sum([toTv, ...phones].map(({ views }) => views)),
  };
}

/** @param {string} url @returns {Promise<Row[]>} */
async function measure(url) {
  const [few, full] = await Promise.all([playSea(url, FEW_PLAYERS), playSea(url, PLAYERS)]);
  const { shots, shotRows, otherRows, worstPhone, unasked } = full;
  const growth = (/** @type {"all" | "withoutViews"} */ part) =>
    `${kilobytes(few[part])} to ${kilobytes(full[part])} (${(full[part] / few[part]).toFixed(2)}×)`;
  return [
    [
      "The most bytes to a player's phone in a sea",
      kilobytes(worstPhone),
      "",
      `at most ${kilobytes(GOALS.phoneBytes)}`,
      worstPhone <= GOALS.phoneBytes,
    ],
    [`Bytes that phones did not ask for, during ${shots} shots`, String(unasked), "", "none", !unasked],
    [
      `A sea's traffic from ${FEW_PLAYERS} players to ${PLAYERS}, without the party's views`,
      growth("withoutViews"),
      "",
      `at most ${GOALS.growth.toFixed(1)}×`,
      full.withoutViews <= GOALS.growth * few.withoutViews,
    ],
    ["The same, with them", growth("all"), "", "", true],
    [`Rows for ${shots} shots`, String(shotRows), "", "one a shot", shotRows === shots],
    [
      "Other rows for a sea and its pause",
      String(otherRows),
      "",
      `at most ${GOALS.rowsASea}`,
      otherRows <= GOALS.rowsASea,
    ],
  ];
}

export const traffic = () => withServer(PROBED, ({ url }) => measure(url));
