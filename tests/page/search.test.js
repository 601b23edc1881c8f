import { otherSocketOf, withoutStale } from "../../public/src/app/state.ts";
import { GameList } from "../../public/src/features/home/game-list.ts";
import { Search } from "../../public/src/features/matchmaking/search.ts";
import { nameOf } from "../../public/src/i18n/names.ts";
import { resultPhrase } from "../../public/src/i18n/phrases.ts";
import { useLanguage } from "../../public/src/i18n/words.ts";
import { readTabRecord, useTokenInTab } from "../../public/src/storage/tab-record.ts";
import { WORDS } from "../support/inputs.js";
import { BATTLE, expect, FLEET, flushPromises, newTab, OVER, state, test, view } from "./support.js";

const AWAITED = { arranged: "queue", clock: 30, due_in: 120_000, guest: { online: false } };

function searching(t) {
  const tab = newTab(t);
  const search = new Search(tab.page, tab.services);
  search.setRoomOnScreen(null);
  return [tab, search, tab.transports[0]];
}

test("a search says that nobody is here only when the server has, and after a few seconds", async (t) => {
  const [tab, search, transport] = searching(t);
  const statuses = [search.status];
  for (const event of [
    () => tab.wait(4000),
    () => transport.receive({ type: "waiting" }),
    () => transport.goDown("queueFull"),
  ]) {
    await event();
    statuses.push(search.status);
  }
  expect(statuses).toEqual(["looking", "down", "alone", "full"]);
  expect(tab.callsTo("announce")).toHaveLength(3);
});

test("a match gives the tab its token, and leads to the room with a sound", (t) => {
  const [tab, search, transport] = searching(t);
  transport.receive({ type: "matched", code: "482913" });
  expect(readTabRecord(tab.tab, "482913").token).toBe(transport.token);
  expect([search.ended, tab.callsTo("go"), tab.callsTo("play")]).toEqual([true, ["/r/482913"], ["matched"]]);
});

test("a hidden tab sounds its match, and enters only if it is back in time", (t) => {
  for (const [away, went, transports] of [
    [14_999, ["/r/482913"], 1],
    [15_000, [], 2],
  ]) {
    const [tab, search, transport] = searching(t);
    tab.page.visible = false;
    transport.receive({ type: "matched", code: "482913" });
    tab.wait(away);
    expect([tab.callsTo("play"), tab.callsTo("go")]).toEqual([["matched"], []]);
    tab.page.visible = true;
    search.wake();
    expect([tab.callsTo("go"), new Set(tab.transports.map(({ token }) => token)).size]).toEqual([went, transports]);
    search.end();
  }
});

test("a tab that is hidden for two minutes leaves the queue, until it is back", (t) => {
  const [tab, , transport] = searching(t);
  const waitTicks = (count) => Array.from({ length: count }, () => tab.wait(4000));
  tab.page.visible = false;
  waitTicks(29);
  expect(transport.stopped).toBe(false);
  waitTicks(5);
  expect(tab.transports.map(({ stopped }) => stopped)).toEqual([true]);
  tab.page.visible = true;
  waitTicks(1);
  expect(tab.transports[1]).toMatchObject({ stopped: false, token: transport.token });
});

test("a search continues behind practice and an invitation, and ends at any other person or address", () => {
  const at = (kind, fields) => ({ route: { kind }, controller: { room: () => fields && { view: view(fields) } } });
  const keepsSearch = (state) => Boolean(withoutStale({ ...state, search: {} }).search);
  const practice = { guest: { bot: "easy" } };
  const goesOn = [at("find"), at("room", { guest: null }), at("room", practice), at("solo", practice)];
  const ends = [at("home"), at("demo"), at("two-players"), at("room", {}), at("room", { you: null, guest: null })];
  expect([goesOn.map(keepsSearch), ends.filter(keepsSearch)]).toEqual([[true, true, true, true], []]);
});

test("a match call sees that a search cannot connect, even behind a game on the device", () => {
  const practice = { controller: { room: () => ({ view: null, outage: null }) } };
  const outages = [{ outage: "lost" }, null].map((search) => otherSocketOf({ ...practice, search }).outage);
  expect(outages).toEqual(["lost", null]);
});

test("a stranger who has not come 15 s into the round is left, with no card on home", (t) => {
  for (const [due_in, wait] of [
    [119_000, 14_000],
    [60_000, 3000],
  ]) {
    const tab = newTab(t);
    const [session] = tab.enter({ ...AWAITED, due_in });
    tab.wait(wait - 1);
    expect(tab.callsTo("go")).toEqual([]);
    tab.wait(1);
    expect([tab.callsTo("go"), tab.callsTo("toast"), tab.local.read("seats")]).toMatchObject([
      ["/find"],
      [{ phrase: ["find.noShow"] }],
      [],
    ]);
    session.end();
  }
});

test("a stranger is not left once they have arrived, or while an outage may hide them", async (t) => {
  for (const event of [
    (transport) => transport.receive(state({ ...AWAITED, guest: {} })),
    (transport) => transport.goDown("lost"),
  ]) {
    const tab = newTab(t);
    await event(tab.enter(AWAITED)[1]);
    tab.wait(60_000);
    expect(tab.callsTo("go")).toEqual([]);
  }
});

test("a second tab does not give up on a stranger that the first has met", (t) => {
  const first = newTab(t);
  const [{ token }] = first.enter({ ...AWAITED, guest: {} });
  const second = newTab(t, { local: first.local });
  useTokenInTab(second.tab, "482913", token);
  expect(second.enter(AWAITED)[0].stage.kind).toBe("placing");
});

test("leaving a stranger who has not fired calls the game off, and goes back to what the match interrupted", (t) => {
  const fired = { ...BATTLE, ...OVER, host: { shots: ["A1"] }, guest: { shots: ["A1"] } };
  for (const [fields, sent, cards] of [
    [BATTLE, [{ type: "abandon", round: 1 }], 0],
    [fired, [], 1],
  ]) {
    const [tab, search, queue] = searching(t);
    search.setRoomOnScreen("555555");
    queue.receive({ type: "matched", code: "482913" });
    const [session, transport] = tab.enter({ arranged: "queue", ...fields });
    session.stranger.leave(session.view);
    expect([transport.sent, tab.callsTo("go").at(-1), tab.local.read("seats").length]).toEqual([
      sent,
      "/r/555555",
      cards,
    ]);
    session.end();
  }
});

test("a hidden page goes offline only while it keeps a stranger waiting for its fleet or its first shot", (t) => {
  const isAway = (fields, hiddenMs = 6000) =>
    newTab(t)
      .enter({ arranged: "queue", ...fields })[1]
      .isAway(hiddenMs);
  const byClock = { ...BATTLE, host: { shots: ["A1"], clock_shots: ["A1"] } };
  expect([{}, BATTLE, byClock].map((fields) => isAway(fields))).toEqual([true, true, true]);
  const stays = [{ fleet: FLEET }, { ...BATTLE, host: { shots: ["A1"] } }, { arranged: null }];
  expect([isAway({}, 3000), ...stays.map((fields) => isAway(fields))]).toEqual([false, false, false, false]);
});

test("a second tab takes the search over with its token, and the first can take it back", (t) => {
  const [first, search, transport] = searching(t);
  const second = newTab(t, { local: first.local });
  const later = new Search(second.page, second.services);
  expect(second.transports[0].token).toBe(transport.token);
  transport.receive({ type: "matched", code: "482913" });
  first.wait(4000);
  expect([search.status, transport.stopped, first.callsTo("go")]).toEqual(["elsewhere", true, []]);
  search.searchHere();
  later.onStorageChange();
  later.end();
  search.onStorageChange();
  expect([search.status, later.status, first.transports[1].token]).toEqual(["looking", "elsewhere", transport.token]);
});

test("a match in which the player neither placed nor fired has no result, and leaves no card", async (t) => {
  const lost = { ...OVER, arranged: "queue", winner: "guest", ending: "sunk" };
  const byClock = { clock_placed: true, shots: ["A1"], clock_shots: ["A1"] };
  for (const [fields, status, result] of [
    [{ ...lost, host: byClock }, undefined, "end.none"],
    [{ ...lost, winner: null, ending: "cancelled" }, undefined, "end.none"],
    [AWAITED, undefined],
    [{ ...AWAITED, guest: {} }, "place"],
    [{ ...lost, host: { ...byClock, clock_placed: false } }, "result", "end.lost"],
    [{ ...lost, host: { ...byClock, clock_shots: [] } }, "result", "end.lost"],
  ]) {
    const tab = newTab(t);
    tab.enter({ arranged: "queue" })[0].end();
    const games = new GameList(tab.page, tab.services);
    games.relist();
    tab.fetches[0].answer(state(fields));
    await flushPromises();
    expect([games.cards[0]?.status, tab.local.read("seats").length]).toEqual([status, status ? 1 : 0]);
    if (result) expect(resultPhrase(view(fields))).toEqual([result]);
  }
});

test("only a name that the server gave is put into the player's language", (t) => {
  useLanguage("ar", WORDS.ar);
  t.after(() => useLanguage("en", WORDS.en));
  const named = (arranged, name) => nameOf(view({ arranged, guest: { name } }).guest);
  expect([named("queue", "Shark"), named(null, "Shark"), named("queue", "Kraken")]).toEqual([
    "القرش",
    "Shark",
    "Kraken",
  ]);
});
