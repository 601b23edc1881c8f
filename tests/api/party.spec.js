import { Client, getRoom, nextToken, postRoom } from "../../scripts/harness/client.js";
import { numbered, openMatch, openParty, PartyClient, playUntil, reconnect } from "../../scripts/harness/party.js";
import { replaceRow, storedRows } from "../support/database.js";
import { expect, test } from "../support/fixtures.js";

const titlesOf = ({ players }) => players.reduce((sum, { titles }) => sum + titles, 0);
const rowsOf = (server) => storedRows(server).map((row) => JSON.parse(row));

test("eleven players reach one champion, and a GET gives each their own view @quick", async ({ server }) => {
  const { code, organiser, players } = await openParty(server.url, numbered(11), { mode: "streak", clock: 60 });
  await organiser.start();
  const over = await playUntil(organiser, players);
  expect([over.phase, new Set(over.matches.map(({ room }) => room)).size, titlesOf(over)]).toEqual(["over", 10, 1]);
  expect(await (await getRoom(server.url, code, players[2].token)).json()).toMatchObject({ type: "gathering", you: 3 });
  const final = await (await getRoom(server.url, over.matches.at(-1).room)).json();
  expect(final).toMatchObject({ arranged: "gathering", gathering: { code }, mode: "streak", clock: 60 });
  for (const client of [organiser, ...players]) client.close();
});

test("a bad request to create a party is refused @quick", async ({ server }) => {
  const bodies = ["", "[]", {}, { token: "x" }, { token: nextToken(), clock: 601 }, " ".repeat(2049)];
  const answers = await Promise.all(bodies.map((body) => postRoom(server.url, body, "/api/gatherings")));
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 400, 400, 400, 413]);
  expect((await fetch(`${server.url}/api/gatherings`)).status).toBe(405);
});

test("with everyone gone, the knockout ends through a kill -9, and nobody gets a title", async ({ ownServer }) => {
  const server = await ownServer();
  const { organiser } = await openParty(server.url, numbered(4), { clock: 2 });
  await organiser.start();
  await server.kill();
  await server.start();
  const over = await (await reconnect(organiser)).seesStandings(({ phase }) => phase === "over");
  expect([over.champion, titlesOf(over)]).toEqual([null, 0]);
  await server.kill();
  expect(rowsOf(server).filter(({ room }) => room)).toHaveLength(2);
});

test("a removal reaches the match's room, which forgets the name and gives the opponent the win @quick", async ({
  server,
}) => {
  const { organiser, players } = await openParty(server.url, ["Sara", "Rude"], { clock: 600 });
  await organiser.start();
  const { matches } = await organiser.seesStandings(({ matches }) => matches[0].room);
  const seats = Object.values(await openMatch(matches[0], players));
  const rival = seats.find(({ token }) => token === players[0].token);
  const standings = await organiser.act("remove", { player: 2 });
  const view = await rival.sees(({ winner }) => winner);
  expect([standings.champion, view.winner]).toEqual([1, view.you]);
  expect(JSON.stringify([standings, view])).not.toContain("Rude");
});

// A kill cannot be aimed between two objects' writes, so the rows are put back as such a kill would leave them.
test("a kill -9 just before or after a match's room is created, or its result is reported, changes nothing", async ({
  probedServer,
}) => {
  const server = await probedServer();
  const { code, organiser, players } = await openParty(server.url, numbered(2));
  await organiser.start();
  const [final] = (await organiser.seesStandings(({ matches }) => matches[0].room)).matches;
  await server.kill();
  const booked = rowsOf(server).find(({ gathering }) => gathering);
  booked.gathering.bookings[0].made = false;
  booked.gathering.knockout[0].room = null;
  async function restartWith(rows) {
    await server.kill();
    for (const [name, row] of Object.entries(rows)) replaceRow(server, name, JSON.stringify(row));
    await server.start();
    return reconnect(organiser);
  }

  let observer = await restartWith({ [code]: booked });
  expect((await observer.seesStandings(({ matches }) => matches[0].room)).matches).toEqual([final]);
  await (await openMatch(final, players)).guest.act("resign");
  await observer.seesStandings(({ champion }) => champion);
  await server.kill();
  const [finished, ...others] = rowsOf(server).filter(({ room }) => room);
  expect(others).toEqual([]);
  finished.room.unreported = "host";

  for (const unheard of [{}, { [code]: booked }]) {
    observer = await restartWith({ [final.room]: finished, ...unheard });
    await (await new Client(server.url, final.room).ready()).act("sync");
    // The observer's socket, and the result.
    await expect.poll(async () => (await server.counts(code)).fetch).toBeGreaterThanOrEqual(2);
    expect(titlesOf(await observer.act("sync"))).toBe(1);
  }
});

test("forty phones behind one address play, and all lock and unlock three times, with the limits on", async ({
  ownServer,
}) => {
  const server = await ownServer({ vars: { RATE_LIMITS: "on" } });
  const { organiser, players } = await openParty(server.url, numbered(40));
  await organiser.start();
  const { matches } = await organiser.seesStandings(
    ({ matches }) => matches[0] && matches.every(({ players, room }) => room || players.includes(null)),
  );
  // A page has a socket at the party, and one in the room that it plays or watches. It opens the new before it closes the old.
  const wake = (player) =>
    Promise.all([
      reconnect(player),
      new Client(server.url, player.standings.your_room ?? matches[0].room, player.token).ready(),
    ]);
  let sockets = players;
  for (let round = 0; round < 4; round++) {
    const fresh = (await Promise.all(players.map(wake))).flat();
    await Promise.all(fresh.map((socket) => socket.act("sync")));
    for (const old of sockets) old.close();
    sockets = fresh;
  }
  expect(sockets.filter(({ closeCode }) => closeCode)).toEqual([]);
  expect((await organiser.act("sync")).players.filter(({ online }) => online)).toHaveLength(40);
});

test("a party refuses a room's commands, and no room is created with its code @quick", async ({ probedServer }) => {
  const { url } = await probedServer({ SAME_SEED: "on" });
  const { code, organiser } = await openParty(url, numbered(1));
  const old = await new PartyClient(url, code).ready();
  for (const type of ["join", "lock", "vacate"])
    expect(await old.ask(type, { round: 1, name: "Omar", fleet: [] })).toMatchObject({ reason: "bad_message" });
  const room = await (await postRoom(url, { name: "Omar", token: nextToken() })).json();
  expect(room.code).not.toBe(code);
  expect((await organiser.act("sync")).players).toHaveLength(1);
});
