// What the page decides for itself about the games on the device: days, storage, and where practice runs.

import { dailyToPlay, prepare } from "../../public/src/features/daily/calendar.ts";
import { openDaily } from "../../public/src/features/daily/index.ts";
import { GameList } from "../../public/src/features/home/game-list.ts";
import { GameCreator } from "../../public/src/features/new-game/game-creator.ts";
import { openPractice } from "../../public/src/features/solo/index.ts";
import { daysAfter, streakOn, today } from "../../public/src/game/days.ts";
import { dailyStatus, openLocalLists } from "../../public/src/storage/local-games.ts";
import { table } from "../support/inputs.js";
import { BATTLE, expect, fakeStore, flushPromises, newTab, OVER, state, test } from "./support.js";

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
  const { page, services } = newTab(t);
  const [now, yesterday, lastWeek] = [0, -1, -7].map((count) => `daily-${daysAfter(today(), count)}`);
  services.games.put(game(lastWeek));
  services.games.put(game(yesterday, { shots: 0 }));
  expect(dailyToPlay(services.games)).toBe(now);
  const list = new GameList(page, services);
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

test("yesterday's try keeps a streak while it can be finished, and a past day's puzzle is outside it", (t) => {
  const { services } = newTab(t);
  const day = (count) => daysAfter(today(), count);
  const streak = () => dailyStatus(services).streak;
  for (const count of [-3, -2]) services.days.put({ id: day(count), shots: 40, par: 41 });
  services.games.put(game(`daily-${day(-1)}`, { shots: 0 }));
  expect(streak()).toBe(0);
  services.games.update(`daily-${day(-1)}`, { notes: { pencilled: ["A1"], hints: 0, seconds: 4 } });
  expect(streak()).toBe(2);
  services.puzzles.put({ id: day(0), stars: 3, seconds: 90 });
  expect(streak()).toBe(3);
  services.games.update(`daily-${day(-1)}`, { late: true });
  expect(streak()).toBe(1);
  services.puzzles.put({ id: day(-1), stars: 3, seconds: 90, late: true });
  expect(streak()).toBe(1);
});

test("a day's address makes its puzzle, unless the day is to come, is no date, or has a try that was begun", (t) => {
  const { games } = newTab(t).services;
  inZone(t, "UTC", "2027-03-10T12:00:00Z");
  games.put({ ...game("daily-2027-03-10", { shots: 0 }), par: 40 });
  games.put({ ...game("daily-2027-03-09"), par: 40 });
  const days = ["2027-03-10", "2027-03-09", "2027-03-08", "2027-03-11", "2027-02-30", "2027-3-1", "2025-12-31", "1"];
  for (const day of days) prepare(games, `daily-${day}`);
  expect(games.all.map(({ id, setup, late, par }) => [id, setup, late, par])).toEqual([
    ["daily-2027-03-08", { daily: { day: "2027-03-08" } }, true, undefined],
    ["daily-2027-03-10", { daily: { day: "2027-03-10" } }, false, undefined],
    ["daily-2027-03-09", undefined, undefined, 40],
  ]);
});

test("past days push out neither today's game nor a try, and no task pushes out another", (t) => {
  const { games } = newTab(t).services;
  const clues = { rows: [], columns: [], given: 0 };
  const kept = [
    game("daily-open"),
    game("daily-done", { over: true }),
    { ...game("daily-past"), late: true },
    game("voyage-majid"),
  ];
  for (const each of kept) games.put(each);
  for (let count = 0; count < 20; count++) {
    games.put({ ...game(`daily-seen-${count}`, { shots: 0 }), clues, late: true });
    games.put({ ...game(`daily-solved-${count}`, { over: true }), clues, late: true });
    games.put(game(`voyage-${count}`));
  }
  expect(games.all).toEqual(expect.arrayContaining(kept));
  expect(games.all).toHaveLength(44);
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
    expect(openLocalLists({ browser: fakeStore({ "sufun:local": text }), tab: fakeStore() }).games.all).toEqual([]);
  const local = fakeStore({ "sufun:local": JSON.stringify({ format: 6, items }) });
  const { games } = openLocalLists({ browser: local, tab: fakeStore() });
  games.update("league-1", { dismissed: true });
  expect(games.all).toEqual([{ ...later, dismissed: true }]);
});

test("a game that storage refuses stays with the tab, and goes back once there is room", () => {
  const [local, tab] = [fakeStore(), fakeStore()];
  let full = false;
  const { games } = openLocalLists({ browser: { ...local, write: (...what) => !full && local.write(...what) }, tab });
  games.put(game("pair-1"));
  full = true;
  expect(games.update("pair-1", { row: "later" })).toBe(false);
  expect(games.all).toMatchObject([{ row: "later" }]);
  full = false;
  expect(games.update("pair-1", { row: "last" })).toBe(true);
  expect([local.read("local").items, tab.read("local").items]).toMatchObject([[{ row: "last" }], []]);
});

test("only a player's own finished rounds against the computer go in the record", (t) => {
  const tab = newTab(t);
  const [, transport] = tab.enter({ ...OVER, ...COMPUTER });
  transport.receive(state({ ...OVER, ...COMPUTER }));
  transport.receive(state({ ...OVER, ...COMPUTER, round: 2, winner: "guest" }));
  transport.receive(state({ ...OVER, ...COMPUTER, round: 3 }));
  tab.enter({ ...OVER, ...COMPUTER, you: null }, { code: "111111" });
  tab.enter(OVER, { code: "222222" });
  expect(tab.services.records.all).toMatchObject([{ id: "hard", won: 2, lost: 1 }]);
});

/** Taps a level, and opens the game that it leads to. */
async function practise(tab) {
  const { address } = await new GameCreator(tab.page, tab.services).createPractice("hard");
  const controller = openPractice(address.split("/").at(-1), tab.page, tab.services);
  controller.start();
  await flushPromises();
  return controller;
}

/** Answers the engine's oldest call. */
async function engineAnswers({ engineCalls }, reply) {
  engineCalls.shift().answer(reply);
  await flushPromises();
}

test("practice opens before the engine has come, and a fleet that is confirmed meanwhile waits for it", async (t) => {
  const tab = newTab(t);
  const room = (await practise(tab)).room();
  expect([room.stage.kind, room.view.guest.bot, tab.posts, tab.transports]).toEqual(["placing", "hard", [], []]);
  room.editor.shuffle();
  const { ships } = room.editor.draft;
  room.lock(room.view);
  expect(tab.engineCalls).toMatchObject([{ request: { practice: { name: "Sara", bot: "hard", mode: "classic" } } }]);
  await engineAnswers(tab, { row: "made" });
  await engineAnswers(tab, { reply: JSON.stringify(state(COMPUTER)) });
  expect([room.pending.type, room.editor.draft.ships]).toEqual(["lock", ships]);
  expect(JSON.parse(tab.engineCalls[0].request.say.text)).toEqual({ type: "lock", round: 1, fleet: ships });
  await engineAnswers(tab, { row: "locked", reply: JSON.stringify(state({ ...BATTLE, ...COMPUTER })) });
  expect([room.stage.kind, tab.services.games.all[0].row, tab.services.games.all[0].setup]).toEqual([
    "battle",
    "locked",
    undefined,
  ]);
});

test("if the engine does not come, practice says so, keeps its ships and tries again", async (t) => {
  const tab = newTab(t);
  const controller = await practise(tab);
  controller.room().editor.tap("A1");
  await engineAnswers(tab, null);
  expect([controller.screen().name, controller.canReload()]).toEqual(["notice-noEngine", true]);
  tab.wait(3000);
  await flushPromises();
  await engineAnswers(tab, { row: "made" });
  await engineAnswers(tab, { reply: JSON.stringify(state(COMPUTER)) });
  expect([controller.screen().name, controller.room().editor.draft.ships]).toEqual(["placing", ["A1-E1"]]);
});

test("practice that never started pushes out no real game", async (t) => {
  const { page, services } = newTab(t);
  services.games.put(game("practice-real"));
  for (let tries = 0; tries < 20; tries++) await new GameCreator(page, services).createPractice("easy");
  expect([services.games.all.length, services.games.all.at(-1).id]).toEqual([11, "practice-real"]);
});

test("with no WebAssembly, the server hosts practice", async (t) => {
  const { page, services, posts, engineCalls } = newTab(t);
  services.engine.canRun = () => false;
  const outcome = new GameCreator(page, services).createPractice("easy");
  expect([posts[0].body, engineCalls]).toMatchObject([{ name: "Sara", bot: "easy" }, []]);
  posts[0].answer({ code: "482913", pass: "0123456789abcdef" });
  expect([await outcome, services.games.all]).toEqual([{ kind: "created", address: "/r/482913" }, []]);
});

test("practice does without a saved name that could be refused", async (t) => {
  const { page, services } = newTab(t);
  const names = [];
  for (page.settings.name of ["ليلى", "❤️", "^_^", "\u2800", "", "\u3164", "x".repeat(21), `x${"\u0301".repeat(120)}`]) {
    await new GameCreator(page, services).createPractice("easy");
    names.push(services.games.all[0].setup.practice.name);
  }
  expect(names).toEqual(["ليلى", "❤️", "^_^", "Captain", "Captain", "Captain", "Captain", "Captain"]);
});

test("practice that format 5 left on the server still opens there", (t) => {
  const [{ token, localStorage, sessionStorage }] = table("fixtures/takeover-format-5");
  const tab = newTab(t, { local: fakeStore({ ...localStorage }), tab: fakeStore({ ...sessionStorage }) });
  const games = new GameList(tab.page, tab.services);
  games.relist();
  expect(games.cards).toMatchObject([{ saved: { code: "482913", practice: true } }]);
  const [session, transport] = tab.enter({ ...BATTLE, ...COMPUTER });
  expect([transport.token, session.stage.kind]).toEqual([token, "battle"]);
});

test("what format 9 adds in the browser is read whole", async (t) => {
  const [{ localStorage }] = table("fixtures/browser-format-9");
  const tab = newTab(t, { local: fakeStore({ ...localStorage }) });
  const [practice, daily] = tab.services.games.all.map(({ id }, index) =>
    [openPractice, openDaily][index](id, tab.page, tab.services),
  );
  for (const controller of [practice, daily]) controller.start();
  await flushPromises();
  expect(practice.room()).toMatchObject({ view: { mode: "salvo" }, editor: { draft: { ships: ["A1-E1"] } } });
  expect(tab.engineCalls.map(({ request }) => request)).toEqual(
    expect.arrayContaining([
      { practice: { name: "Sara", bot: "hard", mode: "salvo" } },
      { daily: { day: "2026-12-31" } },
    ]),
  );
});
