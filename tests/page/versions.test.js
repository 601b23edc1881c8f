// A page among other releases: a newer server, a newer page, and what an older page stored.

import { takeHandover } from "../../public/src/app/handover.ts";
import { Updates } from "../../public/src/app/updates.ts";
import { GameList } from "../../public/src/features/home/game-list.ts";
import { Search } from "../../public/src/features/matchmaking/search.ts";
import { needsReload } from "../../public/src/features/room/controller.ts";
import { problemOf, problemPhrase } from "../../public/src/i18n/problems.ts";
import { PROTOCOL } from "../../public/src/protocol.ts";
import { onceInBrowser } from "../../public/src/storage/once.ts";
import { SettingsStore } from "../../public/src/storage/settings.ts";
import { readTabRecord, writeTabRecord } from "../../public/src/storage/tab-record.ts";
import { table } from "../support/inputs.js";
import { expect, fakeStore, flushPromises, newTab, OVER, state, test } from "./support.js";

test("a view from a later protocol is never read: the page stops, saves nothing of it, and reloads", async (t) => {
  const tab = newTab(t);
  const [session, transport] = tab.enter({});
  session.editor.tap("A1");
  const stored = JSON.stringify([tab.local.texts, tab.tab.texts]);
  const later = state({ protocol: PROTOCOL + 1, you: null, phase: "bidding" });
  session.send({ type: "lock", round: 1, fleet: [] });
  transport.receive(later);
  await flushPromises();
  expect([transport.stopped, needsReload(session.stage), session.view.phase]).toEqual([true, true, "placing"]);
  expect(JSON.stringify([tab.local.texts, tab.tab.texts])).toBe(stored);
  expect(tab.enter({})[0].editor.draft.ships).toEqual(["A1-E1"]);
});

test("home keeps the card of a game in a later protocol, and checks for a newer page", async (t) => {
  const tab = newTab(t);
  tab.enter({});
  const games = new GameList(tab.page, tab.services);
  games.relist();
  tab.fetches[0].answer(state({ protocol: PROTOCOL + 1, ending: "cancelled" }));
  await flushPromises();
  expect([games.cards[0].status, tab.callsTo("checkForUpdate").length]).toEqual(["unchecked", 1]);
});

test("a refusal that the page has no words for is given general ones", () => {
  const refusals = [{ reason: "out_of_ammunition" }, { reason: "bad_name", cause: "rude" }];
  expect(refusals.map(problemOf).map(problemPhrase)).toEqual([["refused.other"], ["refused.bad_name"]]);
});

function updatesOf(t, served) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const site = { script: "/assets/old.js", tab: fakeStore(), served, reloads: 0, asked: 0 };
  Object.assign(site, { fetchPage: async () => ++site.asked && site.served, reload: () => site.reloads++ });
  async function reloadsAfter(milliseconds) {
    t.mock.timers.tick(milliseconds);
    await flushPromises();
    return site.reloads;
  }
  return { site, updates: new Updates(site), reloadsAfter };
}

test("an old page reloads after five quiet seconds, and not again if that brings it back", async (t) => {
  const { site, updates, reloadsAfter } = updatesOf(t, "/assets/new.js");
  updates.setStatus("quiet");
  expect([await reloadsAfter(60_000), site.asked]).toEqual([0, 0]);
  updates.setStatus("busy");
  updates.requestCheck();
  expect(await reloadsAfter(60_000)).toBe(0);
  updates.setStatus("quiet");
  expect([await reloadsAfter(4999), await reloadsAfter(1)]).toEqual([0, 1]);

  const reloaded = new Updates(site);
  reloaded.setStatus("quiet");
  for (const [delay, reloads] of [
    [5000, 1],
    [600_000, 2],
  ]) {
    reloaded.requestCheck();
    expect(await reloadsAfter(delay)).toBe(reloads);
  }
});

test("a page does not reload while it is current, offline, or was touched during its check", async (t) => {
  const { site, updates, reloadsAfter } = updatesOf(t);
  updates.setStatus("quiet");
  for (site.served of ['<script src="/assets/old.js">', null]) {
    updates.requestCheck();
    expect(await reloadsAfter(5000)).toBe(0);
  }
  expect(await updates.reloadIfReachable()).toBe(false);
  site.served = "/assets/new.js";
  updates.setStatus("quiet");
  const checking = reloadsAfter(5000);
  updates.setStatus("busy");
  expect([await checking, site.asked]).toEqual([0, 4]);
});

test("a page that lacks a file reloads as soon as the server can be reached", async (t) => {
  const { site, updates, reloadsAfter } = updatesOf(t, null);
  updates.setStatus("stuck");
  expect(await reloadsAfter(1)).toBe(0);
  site.served = "/assets/old.js";
  expect(await reloadsAfter(5000)).toBe(1);

  new Updates(site).setStatus("stuck");
  expect(await reloadsAfter(1)).toBe(1);
  site.served = "/assets/new.js";
  expect(await reloadsAfter(5000)).toBe(2);
});

test("while the server is unreachable, a stuck page retries with backoff, and at once on waking", async (t) => {
  const { site, updates, reloadsAfter } = updatesOf(t, null);
  updates.setStatus("stuck");
  for (let second = 0; second < 600; second++) await reloadsAfter(1000);
  expect(site.asked).toBe(13);
  site.served = "/assets/old.js";
  updates.requestCheck();
  expect(await reloadsAfter(1)).toBe(1);
});

test("what a page left as it reloaded is taken once, and fills in settings that were not stored", () => {
  const tab = fakeStore({ ...table("fixtures/handover-format-1")[0].sessionStorage });
  const { store: filled, rulesOpen } = takeHandover(tab, fakeStore({ "sufun:aim": "true" }));
  expect(new SettingsStore(filled, fakeStore(), null, []).values).toMatchObject({
    language: "en",
    cover: true,
    aim: true,
  });
  expect([rulesOpen, takeHandover(tab, fakeStore())]).toEqual([true, null]);
});

test("what format 1 stored in the browser is read whole, and is written back unchanged", (t) => {
  const [{ rooms, localStorage, sessionStorage }] = table("fixtures/browser-format-1");
  const { local, tab, services } = newTab(t, { local: fakeStore(localStorage), tab: fakeStore({ ...sessionStorage }) });
  const settings = { language: "en", name: "ليلى", sound: false, cover: true, aim: true, reactions: false };
  expect(new SettingsStore(local, tab, null, ["ar"]).values).toEqual({
    ...settings,
    notices: false,
    gender: null,
    arabicColumns: false,
  });
  expect(services.seats.oneInEachRoom(tab)).toEqual(local.read("seats"));
  expect(local.read("seats")).toHaveLength(3);

  const records = Object.fromEntries(Object.entries(rooms).map(([room, code]) => [room, readTabRecord(tab, code)]));
  expect(records).toMatchObject({
    inviting: { intent: "inviting", draft: { ships: ["A1-E1"], across: true } },
    halfPlaced: { intent: "playing", round: 1, draft: { ships: ["A1-E1", "F2-F5"], across: false } },
    watching: { intent: "watching" },
  });
  for (const [room, code] of Object.entries(rooms)) {
    writeTabRecord(tab, code, records[room]);
    expect(tab.read(`room:${code}`)).toEqual(fakeStore(sessionStorage).read(`room:${code}`));
  }
});

test("what format 2 adds in the browser is read whole", async (t) => {
  const [{ rooms, localStorage, sessionStorage }] = table("fixtures/browser-format-2");
  const tab = newTab(t, { local: fakeStore({ ...localStorage }), tab: fakeStore({ ...sessionStorage }) });
  expect(new SettingsStore(tab.local, tab.tab, null, ["ar"]).values.language).toBe("en");
  expect(onceInBrowser("carryOffered", tab.local)).toBe(false);
  const games = new GameList(tab.page, tab.services);
  games.relist();
  expect(games.cards.map(({ saved }) => saved.code)).not.toContain(rooms.dismissed);

  const [{ editor }] = tab.enter({}, { code: rooms.dragged });
  expect([editor.draft.ships, editor.undo() ?? editor.draft.ships]).toEqual([["A5-E5"], ["A1-E1"]]);
  expect(tab.enter({ you: null }, { code: rooms.claiming })[0].stage).toMatchObject({ turnedDown: true });
  expect(tab.enter({ you: null }, { code: rooms.removed })[0].stage.kind).toBe("removed");
  const later = newTab(t, { local: tab.local });
  expect(later.enter({ you: null, guest: null }, { code: rooms.removed })[0].stage.kind).toBe("removed");
  tab.enter({ host: { keys: 2 } }, { code: rooms.shared });
  expect(tab.callsTo("showDialogIfFree")).toEqual([]);
  expect(tab.enter(null, { code: rooms.offered })[1].token).toBe("c".repeat(32));
  const [reviewing, transport] = tab.enter(OVER, { code: rooms.reviewing });
  await transport.reply({ type: "review", round: 1, shots: Array(9).fill({ result: "miss" }) });
  expect(reviewing.stage.step).toBe(4);
});

test("what format 3 adds in the browser is read whole", (t) => {
  const [{ token, room, localStorage, sessionStorage }, matched] = table("fixtures/browser-format-3");
  const nextAfter = (code) => Search.addressAfterFailedMatch(fakeStore({ ...matched.sessionStorage }), code);
  expect(["482913", "999999"].map(nextAfter)).toEqual(["/r/111111", "/find"]);
  const tab = newTab(t, { local: fakeStore({ ...localStorage }), tab: fakeStore({ ...sessionStorage }) });
  expect([room, "999999"].map((code) => Search.wasSearchingIn(tab.tab, code))).toEqual([true, false]);
  new Search(tab.page, tab.services).setRoomOnScreen(room);
  expect([tab.transports[0].token, tab.tab.texts]).toEqual([token, sessionStorage]);
  const offered = tab.local.read("seats")[0].token;
  expect(tab.enter({ arranged: "queue", guest: { online: false } }, { offered })[0].stage.kind).toBe("placing");
});

test("the settings of format 14 are read", () => {
  for (const { localStorage, settings } of table("fixtures/browser-format-14"))
    expect(new SettingsStore(fakeStore(localStorage), fakeStore(), null, ["ar"]).values).toMatchObject(settings);
});
