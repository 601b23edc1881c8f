// What a browser makes of its seats: home's cards, claims, names and settings.

import { externalBrowserUrl } from "../../public/src/browser/in-app.ts";
import { GameList } from "../../public/src/features/home/game-list.ts";
import { nameOf } from "../../public/src/i18n/names.ts";
import { onceInBrowser } from "../../public/src/storage/once.ts";
import { SettingsStore } from "../../public/src/storage/settings.ts";
import { writeOffer } from "../../public/src/storage/tab-record.ts";
import { table } from "../support/inputs.js";
import {
  AWAY,
  BATTLE,
  CLAIM,
  expect,
  FLEET,
  fakeStore,
  flushPromises,
  newTab,
  OVER,
  state,
  test,
  view,
} from "./support.js";

const SECOND = { ...BATTLE, you: "guest", key: "second", fleet: null, guest: { ready: true, keys: 2 } };

/** Home, with a saved seat for each case, oldest first, and each fetch answered. */
async function homeWith(t, cases) {
  const tab = newTab(t);
  const codeOf = (index) => String(100_000 + index);
  for (const [index, [saved]] of cases.entries())
    tab.services.seats.remember({
      code: codeOf(index),
      token: String(index).padStart(32, "a"),
      seat: "host",
      name: "Sara",
      ...saved,
    });
  const games = new GameList(tab.page, tab.services);
  games.refresh();
  for (const { code, answer } of tab.fetches) answer(cases[Number(code) - 100_000][1]);
  await flushPromises();
  return { ...tab, games, statuses: () => games.cards.map(({ status }) => status) };
}

test("a card says what the server says, and your move comes first however old it is", async (t) => {
  const home = await homeWith(t, [
    [{}, state(BATTLE)],
    [{}, state()],
    [{ over: true }, state({ ...OVER, guest: { rematch: true } })],
    [{}, state({ ...BATTLE, to_move: "guest", claim: CLAIM })],
    [{}, state({ ...BATTLE, to_move: "guest" })],
    [{}, null],
    [{ practice: true }, state({ ...BATTLE, guest: { bot: "easy" } })],
    [{ practice: true }, state({ guest: { bot: "hard" } })],
    [{}, state(OVER)],
    [{ seat: "guest", opponent: "Zed" }, state({ you: null })],
    [{ seat: "guest" }, state({ you: null })],
    [{}, state({ guest: null })],
  ]);
  expect(home.statuses().join(" ")).toBe(
    "asked rematch place yourTurn unchecked theirTurn practice practice removed result noGuest",
  );
  expect(home.transports).toEqual([]);
});

test("only the server's own word expires a seat, and dismissing a card keeps it", async (t) => {
  const reasons = ["no_room", "not_found", "unavailable"];
  const home = await homeWith(
    t,
    reasons.map((reason) => [{}, { reason }]),
  );
  const now = Date.now();
  t.mock.method(Date, "now", () => now + 8 * 24 * 60 * 60 * 1000);
  home.games.relist();
  expect(home.statuses()).toEqual(["unchecked", "unchecked"]);
  const [{ saved }] = home.games.cards;
  function cardsNextTime() {
    const games = new GameList(home.page, home.services);
    return games.relist() ?? games.cards.length;
  }
  home.games.setDismissed(saved, true);
  home.services.seats.track(saved.code, saved.token, view());
  expect([cardsNextTime(), home.local.read("seats").length]).toEqual([1, 2]);
  home.games.setDismissed(saved, false);
  expect(cardsNextTime()).toBe(2);
  home.games.setDismissed(saved, true);
  home.enter({}, { code: saved.code, offered: saved.token });
  expect(cardsNextTime()).toBe(2);
});

test("a home that is left open polls for a friend's move less and less often", async (t) => {
  const home = await homeWith(t, [
    [{ practice: true }, state(BATTLE)],
    [{}, state({ ...BATTLE, to_move: "guest" })],
  ]);
  for (let step = 0; step < 24 * 60 * 4; step++) home.wait(15_000);
  expect(home.fetches).toHaveLength(2 + 12);
});

test("a claim made in a tab that was closed is found by the next, whatever became of it", async (t) => {
  for (const [room, expected, raised] of [
    [{ ...AWAY, claim: { ...CLAIM, yours: true } }, { kind: "claim-sent" }, []],
    [AWAY, { kind: "reclaim", turnedDown: true }, []],
    [SECOND, { kind: "battle" }, ["hidden"]],
  ]) {
    const first = newTab(t);
    const [asking, transport] = first.enter(AWAY);
    asking.claim(asking.view, "guest");
    await transport.reply(state({ ...AWAY, claim: { ...CLAIM, yours: true } }));

    const next = newTab(t, { local: first.local });
    const [session, found] = next.enter(AWAY);
    found.receive(state(room));
    expect([found.token, next.callsTo("showDialogIfFree")]).toEqual([asking.token, raised]);
    expect(session.stage).toMatchObject(expected);
  }
});

test("a browser keeps both tokens of a seat, in either order, and returns with the one that sees the fleet", (t) => {
  const [first, second] = ["a", "b"].map((digit) => digit.repeat(32));
  for (const owner of [first, second]) {
    for (const order of [
      [first, second],
      [second, first],
    ]) {
      const tab = newTab(t);
      for (const offered of order)
        tab.enter(
          { ...SECOND, key: offered === first ? "first" : "second", fleet: offered === owner ? FLEET : null },
          { offered },
        );
      expect(tab.local.read("seats")).toHaveLength(2);
      expect(newTab(t, { local: tab.local }).enter({ you: null })[1].token).toBe(owner);
      expect(tab.services.seats.oneInEachRoom(fakeStore())).toMatchObject([{ token: owner }]);
    }
  }
});

test("a join or a claim that fails in one tab never costs the seat that another was given", async (t) => {
  for (const [room, ask, given] of [
    [{ you: null, guest: null }, (session) => session.join(session.view, "Omar", () => {}), { you: "guest" }],
    [AWAY, (session) => session.claim(session.view, "guest"), SECOND],
  ]) {
    const local = fakeStore();
    const [stale, transport] = newTab(t, { local }).enter(room);
    const [{ token }] = newTab(t, { local }).enter(given);
    ask(stale);
    await transport.reply({ type: "refused", reason: "stale" });
    expect(local.read("seats")).toMatchObject([{ token }]);
  }
});

test("the first browser is told again of a second that comes after one was thrown out", (t) => {
  const tab = newTab(t);
  const [, transport] = tab.enter({});
  for (const keys of [2, 2, 1, 2]) transport.receive(state({ host: { keys } }));
  expect(tab.callsTo("showDialogIfFree")).toEqual(["second", "second"]);
});

test("a second browser that the player has accepted is not asked about again", async (t) => {
  const tab = newTab(t);
  const [first, transport] = tab.enter({ host: { keys: 2 }, can_undo: true });
  first.acceptSecondDevice(first.view);
  await transport.reply(state({ host: { keys: 2 } }));
  const [session] = tab.enter({ host: { keys: 2 } });
  expect([transport.sent, tab.callsTo("showDialogIfFree"), session.alerts.current]).toEqual([
    [{ type: "confirm", round: 1 }],
    ["second"],
    "second",
  ]);
  // Another browser has replaced it.
  tab.enter({ host: { keys: 2 }, can_undo: true });
  expect(tab.callsTo("showDialogIfFree")).toEqual(["second", "second"]);
});

test("an undo is told on each visit until the player has read it", (t) => {
  const [tab, undone] = [newTab(t), { round: 2, began: "undo", undone_by: "guest" }];
  tab.enter(undone);
  const [session] = tab.enter(undone);
  session.acknowledgeUndo(session.view);
  expect([session.alerts.current, tab.enter(undone)[0].alerts.current]).toEqual([null, null]);
  expect(tab.callsTo("showDialogIfFree")).toEqual(["undone", "undone"]);
});

test("a guest who was removed is told in every new tab, until they ask to join again", (t) => {
  const free = { you: null, guest: null, round: 2 };
  const { local, enter } = newTab(t);
  enter({ you: "guest" })[1].receive(state(free));
  const [next] = newTab(t, { local }).enter(free);
  expect(next.stage.kind).toBe("removed");
  next.choose("playing");
  expect(newTab(t, { local }).enter(free)[0].stage.kind).toBe("join");
});

test("a claimant who watches meanwhile is shown a refusal", (t) => {
  const tab = newTab(t);
  const [session, transport] = tab.enter({ ...AWAY, claim: { ...CLAIM, yours: true } });
  session.choose("waiting");
  transport.receive(state(AWAY));
  expect(tab.callsTo("toast")).toEqual([{ kind: "news", phrase: ["reclaim.turnedDown"] }]);
});

test("a claim opens its question only for a player who is waiting, and only once", (t) => {
  const tab = newTab(t);
  const away = { ...BATTLE, guest: { online: false } };
  const [session, transport] = tab.enter(away);
  transport.receive(state({ ...away, claim: CLAIM }));
  expect([session.alerts.current, tab.callsTo("showDialogIfFree")]).toEqual(["admit", []]);
  for (const ticket of ["0042", "0043"])
    transport.receive(state({ ...away, to_move: "guest", claim: { ...CLAIM, ticket } }));
  expect(tab.callsTo("showDialogIfFree")).toEqual(["admit"]);
});

test("a link for a TV neither uses nor changes what the browser has stored", (t) => {
  const tab = newTab(t);
  const [player] = tab.enter({ you: "guest" });
  const stored = JSON.stringify([tab.local, tab.tab]);
  const [session, transport] = tab.enter({ you: null }, { watchOnly: true });
  transport.receive(state({ you: null, guest: null }));
  session.choose("playing");
  expect([session.stage.kind, tab.transports.length, transport.token === player.token]).toEqual([
    "seat-free",
    2,
    false,
  ]);
  expect(JSON.stringify([tab.local, tab.tab])).toBe(stored);
});

test("the way out of a chat app's browser is offered once, at an address that the phone's own opens", () => {
  const chrome = "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 Chrome/131.0.0.0 Mobile Safari/537.36";
  const iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148";
  const store = fakeStore();
  const offer = () => onceInBrowser("carryOffered", store);
  expect([offer(), offer()]).toEqual([true, false]);
  expect([chrome, iphone].map((agent) => externalBrowserUrl("https://play.example/r/1#seat=a", agent))).toEqual([
    "intent://play.example/r/1#seat=a#Intent;scheme=https;end",
    "x-safari-https://play.example/r/1#seat=a",
  ]);
});

test("names that could be taken for each other carry their seats, and others stay as typed", () => {
  const names = (host, guest) => {
    const room = view({ host: { name: host }, guest: { name: guest } });
    return [room.host, room.guest].map((side) => nameOf(side).replace(/[\u2068\u2069]/g, ""));
  };
  expect(names("محمد", "مُحَمَّـد")).toEqual(["Host محمد", "Guest مُحَمَّـد"]);
  expect(names("omar", "Omar")).toEqual(["Host omar", "Guest Omar"]);
  expect(names("You", "Computer")).toEqual(["Host You", "Guest Computer"]);
  expect(
    names("Z".concat("\u0301\u200d".repeat(40)), "Z".concat("o\u0336".repeat(3)))[0].match(/\p{M}/gu),
  ).toHaveLength(3);
  for (const { stored, why } of table("cases/names").filter(({ stored }) => stored && !/\p{M}{4}/u.test(stored)))
    expect(names(stored, "Someone else")[0], why).toBe(stored);
});

test("a setting follows another tab's change, but is not undone by storage that refused it", () => {
  const local = fakeStore();
  const [one, full] = [local, { ...local, write: () => false }].map(
    (it) => new SettingsStore(it, fakeStore(), "en", []),
  );
  full.save({ aim: true });
  one.save({ sound: false });
  full.onStorageChange();
  expect(full.values).toMatchObject({ language: "en", aim: true, sound: false });

  const discarded = fakeStore();
  new SettingsStore(local, discarded, null, []).save({ language: "en" });
  one.save({ language: "ar" });
  expect(new SettingsStore(local, discarded, null, []).values.language).toBe("ar");
});

test("a private link's token and an open review both outlast a refresh", async (t) => {
  const tab = newTab(t);
  const token = "c".repeat(32);
  writeOffer(tab.tab, "482913", token);
  tab.enter(null, { offered: token })[0].end();
  const [session, transport] = tab.enter(OVER);
  expect(transport.token).toBe(token);

  const review = { type: "review", round: 1, shots: Array(9).fill({ result: "miss" }) };
  session.openReview(session.view);
  await transport.reply(review);
  session.seek(4);
  session.end();
  const [refreshed, again] = tab.enter(OVER);
  await again.reply(review);
  expect(refreshed.stage).toMatchObject({ kind: "review", step: 4 });
  refreshed.closeReview();
  expect(tab.enter(OVER)[1].sent).toEqual([]);
});
