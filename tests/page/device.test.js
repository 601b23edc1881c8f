// What the page decides for itself about the games on the device: days, storage, and where practice runs.
import { daysAfter, streakOn, today } from "../../public/src/game/days.ts";
import { dailyToPlay } from "../../public/src/features/solo/daily-game.ts";
import { GameList } from "../../public/src/features/home/game-list.ts";
import { RoomOrder, SERVER_PATIENCE_MS } from "../../public/src/features/new-game/game-creator.ts";
import { openShelves } from "../../public/src/storage/local-games.ts";
import { movedTo } from "../../public/src/storage/tab-record.ts";
import { table } from "../support/inputs.js";
import { BATTLE, expect, memory, newTab, OVER, settle, state, test } from "./support.js";

const COMPUTER = { guest: { bot: "hard" } };
const game = (id, card) => ({
  ...{ id, row: "{}", seenAt: Date.now() },
  card: { level: null, names: [], shots: 1, hits: 0, over: false, ...card },
});

function inZone(t, zone, time) {
  const before = process.env.TZ;
  t.after(() => (before === undefined ? delete process.env.TZ : Object.assign(process.env, { TZ: before })));
  process.env.TZ = zone;
  t.mock.timers.setTime(Date.parse(time));
}

for (const [zone, time, day] of [
  ["Asia/Riyadh", "2026-12-25T21:00:00Z", "2026-12-26"],
  ["Asia/Riyadh", "2026-12-25T20:59:59Z", "2026-12-25"],
  ["Pacific/Kiritimati", "2026-12-31T10:00:00Z", "2027-01-01"],
  ["Pacific/Pago_Pago", "2027-01-01T10:59:00Z", "2026-12-31"],
  // Cairo's clocks skip midnight in spring, and show the last hour twice in autumn.
  ["Africa/Cairo", "2026-04-23T21:59:00Z", "2026-04-23"],
  ["Africa/Cairo", "2026-04-23T22:00:00Z", "2026-04-24"],
  ["Africa/Cairo", "2026-10-29T21:30:00Z", "2026-10-29"],
  ["Africa/Cairo", "2026-10-29T22:00:00Z", "2026-10-30"],
]) {
  test(`${time} is ${day} in ${zone}`, (t) => {
    newTab(t);
    inZone(t, zone, time);
    expect(today()).toBe(day);
  });
}

test("a streak runs through the days on which the clocks change", (t) => {
  newTab(t);
  inZone(t, "Africa/Cairo", "2026-10-31T12:00:00Z");
  expect(streakOn(["2026-04-22", "2026-04-23", "2026-04-24", "2026-04-25"], "2026-04-25")).toBe(4);
  expect(streakOn(["2026-10-28", "2026-10-29", "2026-10-30", "2026-10-31"], today())).toBe(4);
});

test("a streak lasts until a whole day is missed, across a month's end and a leap day", () => {
  const played = ["2028-02-25", "2028-02-27", "2028-02-28", "2028-02-29", "2028-03-01"];
  const days = ["2028-02-29", "2028-03-01", "2028-03-02", "2028-03-03"];
  expect(days.map((day) => streakOn(played, day))).toEqual([4, 4, 4, 0]);
});

test("/daily leads to a try under way from a day ago; an older one waits on home, and an unbegun one is dropped", (t) => {
  const { shell, services } = newTab(t);
  const [now, yesterday, lastWeek] = [0, -1, -7].map((count) => `daily-${daysAfter(today(), count)}`);
  services.games.put(game(lastWeek));
  services.games.put(game(yesterday, { shots: 0 }));
  expect(dailyToPlay(services.games)).toBe(now);
  const list = new GameList(shell, services);
  list.relist();
  expect(list.cards.map(({ local }) => local.id)).toEqual([lastWeek]);
  services.games.put(game(yesterday));
  expect(dailyToPlay(services.games)).toBe(yesterday);
  services.games.put(game(now));
  expect(dailyToPlay(services.games)).toBe(now);
  services.games.put(game(now, { shots: 0 }));
  services.games.put(game(yesterday, { over: true }));
  expect(dailyToPlay(services.games)).toBe(now);
});

test("no amount of practice, or of finished games, pushes out an unfinished game for two", (t) => {
  const { games } = newTab(t).services;
  games.put(game("pair-first"));
  for (let count = 0; count < 40; count++) {
    games.put(game(`practice-${count}`));
    games.put(game(`pair-${count}`, { over: true }));
  }
  expect([games.all.length, games.all.at(-1).id]).toEqual([21, "pair-first"]);
});

test("rubbish in storage is passed over, and a later release's games and fields are kept", () => {
  const later = { ...game("league-1"), table: [1] };
  const items = [null, 7, { id: "pair-1" }, game("pair-2", { names: [{}] }), later];
  for (const text of ["null", '"x"', '{"items":3}'])
    expect(openShelves({ memory: memory({ "sufun:local": text }), tab: memory() }).games.all).toEqual([]);
  const local = memory({ "sufun:local": JSON.stringify({ format: 6, items }) });
  const { games } = openShelves({ memory: local, tab: memory() });
  games.amend("league-1", { dismissed: true });
  expect(games.all).toEqual([{ ...later, dismissed: true }]);
});

test("a game that storage refuses stays with the tab, and goes back once there is room", () => {
  const [local, tab] = [memory(), memory()];
  let full = false;
  const { games } = openShelves({ memory: { ...local, write: (...what) => !full && local.write(...what) }, tab });
  games.put(game("pair-1"));
  full = true;
  expect(games.amend("pair-1", { row: "later" })).toBe(false);
  expect(games.all).toMatchObject([{ row: "later" }]);
  full = false;
  expect(games.amend("pair-1", { row: "last" })).toBe(true);
  expect([local.read("local").items, tab.read("local").items]).toMatchObject([[{ row: "last" }], []]);
});

test("only a player's own finished rounds against the computer go in the record", (t) => {
  const tab = newTab(t);
  const [, transport] = tab.enter({ ...OVER, ...COMPUTER });
  transport.hear(state({ ...OVER, ...COMPUTER }));
  transport.hear(state({ ...OVER, ...COMPUTER, round: 2, winner: "guest" }));
  transport.hear(state({ ...OVER, ...COMPUTER, round: 3 }));
  tab.enter({ ...OVER, ...COMPUTER, you: null }, { code: "111111" });
  tab.enter(OVER, { code: "222222" });
  expect(tab.services.records.all).toMatchObject([{ id: "hard", won: 2, lost: 1 }]);
});

const [ROW, CODE] = [{ row: "{}" }, { code: "482913" }];
const [ON_SERVER, UNASKED] = [CODE, { code: expect.stringMatching(/^practice-/), unasked: true }];
for (const [why, onDevice, events, outcome] of [
  ["the server answers in time", false, [SERVER_PATIENCE_MS - 1, { server: CODE }], ON_SERVER],
  ["it cannot be reached", false, [{ server: null }, { engine: ROW }], UNASKED],
  ["it refuses", false, [{ server: { reason: "too_fast" } }, { engine: ROW }], UNASKED],
  ["it is slow", false, [SERVER_PATIENCE_MS, { engine: ROW }, { server: CODE }], UNASKED],
  ["the engine is slower still", false, [SERVER_PATIENCE_MS, { server: CODE }, { engine: ROW }], ON_SERVER],
  ["it is slow, and there is no engine", false, [SERVER_PATIENCE_MS, { engine: null }, { server: CODE }], ON_SERVER],
  ["neither is there", false, [{ server: null }, { engine: null }], { kind: "unreachable" }],
  ["the device is chosen", true, [60_000, { engine: ROW }], { ...UNASKED, unasked: false }],
  ["it is chosen, and cannot", true, [{ engine: null }, { server: CODE }], ON_SERVER],
]) {
  test(`practice is one game, in the right place, when ${why}`, async (t) => {
    const { shell, services, posts, asks, wait, tab } = newTab(t);
    shell.settings.onDevice = onDevice;
    const sent = new RoomOrder(shell, services).send("Sara", "easy");
    for (const event of events) {
      if (typeof event === "number") wait(event);
      else if ("server" in event) posts.pop().answer(event.server);
      else asks.pop().answer(event.engine);
      await settle();
    }
    expect(await sent).toMatchObject(outcome);
    expect([...posts, ...asks]).toEqual([]);
    expect([...services.games.all, ...services.seats.oneInEachRoom(tab)]).toHaveLength(outcome.code ? 1 : 0);
  });
}

test("the device offers to take over practice only after a while, and opens the offer only for a move", async (t) => {
  const tab = newTab(t);
  const [session, transport] = tab.enter({ ...BATTLE, ...COMPUTER });
  await transport.goDown("lost");
  tab.wait(SERVER_PATIENCE_MS - 1);
  transport.hear(state({ ...BATTLE, ...COMPUTER }));
  await transport.goDown("lost");
  tab.wait(SERVER_PATIENCE_MS - 1);
  expect(session.takeover.offered).toBe(false);
  tab.wait(1);
  expect([session.takeover.offered, tab.all("raise")]).toEqual([true, []]);
  session.fire("A1");
  expect([tab.all("raise"), tab.all("toast")]).toEqual([["takeover"], []]);
  transport.hear(state({ ...BATTLE, ...COMPUTER }));
  expect(session.takeover.offered).toBe(false);

  const [withFriend, line] = tab.enter(BATTLE, { code: "111111" });
  await line.goDown("lost");
  tab.wait(SERVER_PATIENCE_MS);
  expect(withFriend.takeover.offered).toBe(false);
});

test("practice as format 5 last saw it is offered with no word from the server, and handed to the engine", async (t) => {
  const [{ localStorage, sessionStorage }] = table("fixtures/takeover-format-5");
  const tab = newTab(t, { local: memory(localStorage), tab: memory(sessionStorage) });
  const [session, transport] = tab.enter();
  await transport.goDown("lost");
  tab.wait(SERVER_PATIENCE_MS);
  session.takeover.accept(session.editor.draft);
  expect(tab.asks).toMatchObject([{ ask: { take_over: { bot: "hard", host: { sunk: ["A9-B9"] } } } }]);
  expect(movedTo(tab.tab, "222222")).toBe("practice-0a1b2c3d");
});
