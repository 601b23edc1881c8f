// Passes, codes that close, and the limit on tries, on the real runtime.
import { Client, getRoom, nextToken, openRoom, postRoom } from "../../scripts/harness/client.js";
import { numbered, openParty, PartyClient } from "../../scripts/harness/party.js";
import { codeCloses, expectLimit, withPass } from "../support/clients.js";
import { expect, test } from "../support/fixtures.js";

const WRONG_CODE = "99999999";

/** All that a caller can tell from each route. */
async function answersTo(url, code, pass) {
  const headers = { authorization: `Bearer ${nextToken()}`, ...(pass && { "x-pass": pass }) };
  const look = await fetch(`${url}/api/rooms/${code}`, { headers });
  const { socket } = new Client(url, code, nextToken(), { pass });
  const closed = await new Promise((resolve) => socket.addEventListener("close", resolve));
  const head = [...look.headers].filter(([name]) => name !== "date");
  return [look.status, head, await look.text(), closed.code, closed.reason, socket.protocol];
}

for (const RATE_LIMITS of ["on", "off"]) {
  test(`with limits ${RATE_LIMITS}, a closed code looks like a wrong one until a player reopens it`, async ({
    ownServer,
  }) => {
    const server = await ownServer({ vars: { RATE_LIMITS, CODE_OPEN_SECONDS: "1" } });
    const { url } = server;
    const token = nextToken();
    const { code, pass } = await (await postRoom(url, { name: "Sara", token })).json();
    await codeCloses(url, code);
    for (const tried of [undefined, "0".repeat(16)])
      expect(await answersTo(url, code, tried)).toEqual(await answersTo(url, WRONG_CODE, tried));
    const looked = await fetch(`${url}/api/rooms/${code}`, {
      headers: { authorization: `Bearer ${nextToken()}`, "x-pass": pass },
    });
    expect(await looked.json()).toMatchObject({ code, you: null });

    await server.kill();
    await server.start({ RATE_LIMITS, CODE_OPEN_SECONDS: "600" });
    const visitor = await new Client(url, code, nextToken(), { pass }).ready();
    await visitor.act("join", { name: "Omar" });
    expect(await visitor.act("invite", { open: true })).toMatchObject({ type: "invitation", pass });
    expect((await new Client(url, code).ready()).view.guest.name).toBe("Omar");
    expect(server.output).not.toContain(pass);
  });
}

test("the QR code has the pass only for a player or a holder of the pass, and is then never cached @quick", async ({
  server,
}) => {
  const host = await openRoom(server.url);
  const { pass } = await host.act("invite");
  const draw = async (headers) => {
    const response = await fetch(`${server.url}/api/rooms/${host.code}/qr.svg`, { headers });
    return [await response.text(), response.headers.get("cache-control")];
  };
  const [bare, withIt] = [await draw({}), await draw({ "x-pass": pass })];
  expect([withIt[0] === bare[0], withIt[1]]).toEqual([false, "no-store"]);
  expect(await draw({ authorization: `Bearer ${host.token}` })).toEqual(withIt);
  expect(await draw({ authorization: `Bearer ${nextToken()}` })).toEqual(bare);
});

test("a private QR code needs a token in the header, and is never cached @quick", async ({ server }) => {
  const draw = (headers) => fetch(`${server.url}/api/rooms/482913/private-qr.svg`, { headers });
  const [refused, drawn] = [await draw({}), await draw({ authorization: `Bearer ${nextToken()}` })];
  expect([refused.status, drawn.status, drawn.headers.get("cache-control")]).toEqual([400, 200, "no-store"]);
});

test("a GET of a room says that it expires in 30 days @quick", async ({ server }) => {
  const before = Date.now();
  const host = await openRoom(server.url);
  const madeAt = Date.parse((await getRoom(server.url, host.code)).headers.get("sunset")) - 30 * 24 * 60 * 60 * 1000;
  expect([madeAt > before - 1000, madeAt <= Date.now()]).toEqual([true, true]);
});

test("after 120 tries with only a code, an address's guesses are refused, but not its tokens or passes @quick", async ({
  ownServer,
}) => {
  const { url } = await ownServer({ vars: { RATE_LIMITS: "on" } });
  const host = await openRoom(url);
  const guesses = [
    async () => (await getRoom(url, WRONG_CODE)).status === 429,
    async () => (await getRoom(url, host.code)).status === 429,
    async () => (await new Client(url, WRONG_CODE).closed()) === 4008,
  ];
  let tried = 0;
  const guess = () => guesses[tried++ % guesses.length]();
  await expectLimit(120, guess);
  // The limiter may start again at any moment, so a last try shows that it had not.
  for (let shutOut = false; !shutOut; ) {
    while (!(await guess()));
    expect([(await host.again()).view.you, (await getRoom(url, host.code, host.token)).status]).toEqual(["host", 200]);
    await (await withPass(host)).ready();
    const guesser = new Client(url, host.code);
    await guesser.until(() => guesser.view || guesser.closeCode);
    shutOut = guesser.closeCode === 4008;
  }
});

test("three classes of 40 behind one address type their codes and come back from three drops", async ({
  probedServer,
}) => {
  const { url, counts } = await probedServer({ RATE_LIMITS: "on", COUNT_TRIES: "yes" });
  const pupils = [];
  for (let count = 0; count < 3; count++) {
    const { organiser, players } = await openParty(url, numbered(40), { clock: 600 });
    await organiser.start();
    await organiser.seesStandings(({ matches }) =>
      matches.every(({ room, players }) => room || players.includes(null)),
    );
    const { pass } = await organiser.act("invite");
    const live = organiser.standings.matches.filter(({ room }) => room);
    for (const { code, token, standings } of players) {
      const { room } = live.find(({ players }) => players.includes(standings.you)) ?? live[pupils.length % live.length];
      pupils.push({ code, token, room, pass });
    }
    for (const player of players) player.close();
  }
  for (let drop = 0; drop < 3; drop++) {
    for (const { code, token, room, pass } of pupils) {
      const sockets = [new PartyClient(url, code, token), new Client(url, room, token, { pass })];
      for (const socket of sockets) (await socket.ready()).close();
    }
  }
  expect([pupils.length, await counts("tries")]).toEqual([120, 120]);
});
