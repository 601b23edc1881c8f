import { searchStands } from "../../public/js/app/state.js";
import { Search } from "../../public/js/session/search.js";
import { readTabRecord, useTokenInTab } from "../../public/js/session/tab-record.js";
import { nameOf } from "../../public/js/text/names.js";
import { useLanguage } from "../../public/js/text/words.js";
import { WORDS } from "../support/inputs.js";
import { expect, newTab, OVER, state, test, view } from "./support.js";

const AWAITED = { arranged: "queue", clock: 30, due_in: 120_000, guest: { online: false } };

function searching(t) {
  const tab = newTab(t);
  const search = new Search(tab.shell, tab.services);
  search.goOnIn(null);
  return [tab, search, tab.transports[0]];
}

test("it says that nobody is here only when the server has, and after a few seconds", async (t) => {
  const [tab, search, transport] = searching(t);
  const statuses = [search.status];
  for (const event of [
    () => tab.wait(4000),
    () => transport.hear({ type: "waiting" }),
    () => transport.goDown("queueFull"),
  ]) {
    await event();
    statuses.push(search.status);
  }
  expect(statuses).toEqual(["looking", "down", "alone", "full"]);
  expect(tab.all("announce")).toHaveLength(3);
});

test("a match gives the tab its token, and leads to the room with a sound", (t) => {
  const [tab, search, transport] = searching(t);
  transport.hear({ type: "matched", code: "482913" });
  expect(readTabRecord(tab.tab, "482913").token).toBe(transport.token);
  expect([search.ended, tab.all("go"), tab.all("play")]).toEqual([true, ["/r/482913"], ["matched"]]);
});

test("a hidden tab sounds its match, and enters only if it is back in time", (t) => {
  for (const [away, went, transports] of [
    [14_999, ["/r/482913"], 1],
    [15_000, [], 2],
  ]) {
    const [tab, search, transport] = searching(t);
    tab.shell.visible = false;
    transport.hear({ type: "matched", code: "482913" });
    tab.wait(away);
    expect([tab.all("play"), tab.all("go")]).toEqual([["matched"], []]);
    tab.shell.visible = true;
    search.wake();
    expect([tab.all("go"), new Set(tab.transports.map(({ token }) => token)).size]).toEqual([went, transports]);
    search.end();
  }
});

test("a tab that is hidden for two minutes leaves the queue, until it is back", (t) => {
  const [tab, , transport] = searching(t);
  const waitTicks = (count) => Array.from({ length: count }, () => tab.wait(4000));
  tab.shell.visible = false;
  waitTicks(29);
  expect(transport.stopped).toBe(false);
  waitTicks(5);
  expect(tab.transports.map(({ stopped }) => stopped)).toEqual([true]);
  tab.shell.visible = true;
  waitTicks(1);
  expect(tab.transports[1]).toMatchObject({ stopped: false, token: transport.token });
});

test("it goes on behind practice and an invitation, and ends at any other person or address", () => {
  const inRoom = (fields) => ({ kind: "room", session: { view: view(fields) } });
  const stands = [{ kind: "find" }, inRoom({ guest: null }), inRoom({ guest: { bot: "easy" } })];
  const ends = [{ kind: "home" }, { kind: "demo" }, inRoom({}), inRoom({ you: null, guest: null })];
  expect([stands.map(searchStands), ends.filter(searchStands)]).toEqual([[true, true, true], []]);
});

test("a stranger who has not come 15 s into the round is left, with no card on home", (t) => {
  for (const [due_in, wait] of [
    [119_000, 14_000],
    [60_000, 3000],
  ]) {
    const tab = newTab(t);
    const [session] = tab.enter({ ...AWAITED, due_in });
    tab.wait(wait - 1);
    expect(tab.all("go")).toEqual([]);
    tab.wait(1);
    expect([tab.all("go"), tab.all("toast"), tab.local.read("seats")]).toMatchObject([
      ["/find"],
      [{ phrase: ["find.noShow"] }],
      [],
    ]);
    session.end();
  }
});

test("one who has come is not left, nor one whom a lost link may hide", async (t) => {
  for (const event of [(line) => line.hear(state({ ...AWAITED, guest: {} })), (line) => line.goDown("lost")]) {
    const tab = newTab(t);
    await event(tab.enter(AWAITED)[1]);
    tab.wait(60_000);
    expect(tab.all("go")).toEqual([]);
  }
});

test("a second tab does not give up on a stranger that the first has met", (t) => {
  const first = newTab(t);
  const [{ token }] = first.enter({ ...AWAITED, guest: {} });
  const second = newTab(t, { local: first.local });
  useTokenInTab(second.tab, "482913", token);
  expect(second.enter(AWAITED)[0].stage.kind).toBe("placing");
});

test("leaving for a new opponent withdraws an offer of a rematch", (t) => {
  const tab = newTab(t);
  const [session, transport] = tab.enter({ ...OVER, arranged: "queue", host: { rematch: true } });
  session.stranger.leave(session.view);
  expect([transport.sent, tab.all("go")]).toEqual([[{ type: "rematch", round: 1, want: false }], ["/find"]]);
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
