// A page among other releases: a newer server, a newer page, and what an older page stored.
import { readFileSync } from "node:fs";
import { takeHandover } from "../../public/src/app/handover.ts";
import { Updates } from "../../public/src/app/updates.ts";
import { onceInBrowser } from "../../public/src/storage/once.ts";
import { KNOWN, readMessage } from "../../public/src/game/decode.ts";
import { GameList } from "../../public/src/features/home/game-list.ts";
import { Search } from "../../public/src/features/matchmaking/search.ts";
import { Preferences } from "../../public/src/storage/settings.ts";
import { readTabRecord, writeTabRecord } from "../../public/src/storage/tab-record.ts";
import { problemOf, problemPhrase } from "../../public/src/i18n/problems.ts";
import { table } from "../support/inputs.js";
import { expect, memory, newTab, OVER, settle, state, test } from "./support.js";

test("the page knows every value that this server can send", () => {
  const types = readFileSync(new URL("../../public/src/protocol.ts", import.meta.url), "utf8");
  for (const [type, values] of Object.entries(KNOWN))
    expect(values, type).toEqual(types.match(new RegExp(`type ${type} = (.*);`))[1].match(/\w+/g));
});

test("a value that it does not know is made neutral, and is a reason to look for a newer page", (t) => {
  for (const [message, read] of [
    [state({ mode: "constructor" }), { view: { mode: "unknown" } }],
    [state({ ...OVER, ending: "timeout" }), { view: { ending: "unknown" } }],
    [state({ guest: { bot: "admiral" } }), { view: { guest: { bot: "unknown" } } }],
    [{ type: "react", by: "host", emoji: "wow" }, { reaction: { emoji: "unknown" } }],
    [{ type: "review", shots: [{ result: "mine" }] }, { shots: [{ result: "unknown" }] }],
    [{ type: "league" }, { type: "unknown" }],
    [
      { type: "gathering", mode: "classic", phase: "paused", players: [], departed: [] },
      { view: { phase: "unknown" } },
    ],
  ]) {
    let suspicions = 0;
    expect(readMessage(message, () => suspicions++)).toMatchObject(read);
    expect(suspicions).toBe(1);
  }
  const onUnknown = t.mock.fn();
  readMessage(state(OVER), onUnknown);
  expect(onUnknown.mock.callCount()).toBe(0);
  const refusals = [{ reason: "out_of_ammunition" }, { reason: "bad_name", cause: "rude" }];
  expect(refusals.map(problemOf).map(problemPhrase)).toEqual([["refused.unknown"], ["refused.bad_name"]]);
});

function updatesOf(t, served) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const site = { script: "/assets/old.js", tab: memory(), served, reloads: 0, asked: 0 };
  Object.assign(site, { fetchPage: async () => ++site.asked && site.served, reload: () => site.reloads++ });
  async function reloadsAfter(milliseconds) {
    t.mock.timers.tick(milliseconds);
    await settle();
    return site.reloads;
  }
  return { site, updates: new Updates(site), reloadsAfter };
}

test("an old page reloads after five quiet seconds, and not again if that brings it back", async (t) => {
  const { site, updates, reloadsAfter } = updatesOf(t, "/assets/new.js");
  updates.notice("quiet");
  expect([await reloadsAfter(60_000), site.asked]).toEqual([0, 0]);
  updates.notice("busy");
  updates.suspect();
  expect(await reloadsAfter(60_000)).toBe(0);
  updates.notice("quiet");
  expect([await reloadsAfter(4999), await reloadsAfter(1)]).toEqual([0, 1]);

  const reloaded = new Updates(site);
  reloaded.notice("quiet");
  for (const [delay, reloads] of [
    [5000, 1],
    [600_000, 2],
  ]) {
    reloaded.suspect();
    expect(await reloadsAfter(delay)).toBe(reloads);
  }
});

test("a page does not reload while it is current, offline, or was touched during its look", async (t) => {
  const { site, updates, reloadsAfter } = updatesOf(t);
  updates.notice("quiet");
  for (site.served of ['<script src="/assets/old.js">', null]) {
    updates.suspect();
    expect(await reloadsAfter(5000)).toBe(0);
  }
  expect(await updates.reloadIfReachable()).toBe(false);
  site.served = "/assets/new.js";
  updates.notice("quiet");
  const looking = reloadsAfter(5000);
  updates.notice("busy");
  expect([await looking, site.asked]).toEqual([0, 4]);
});

test("a page that lacks a file reloads as soon as the server can be reached", async (t) => {
  const { site, updates, reloadsAfter } = updatesOf(t, null);
  updates.notice("stuck");
  expect(await reloadsAfter(1)).toBe(0);
  site.served = "/assets/old.js";
  expect(await reloadsAfter(5000)).toBe(1);

  new Updates(site).notice("stuck");
  expect(await reloadsAfter(1)).toBe(1);
  site.served = "/assets/new.js";
  expect(await reloadsAfter(5000)).toBe(2);
});

test("while it cannot be, the page asks less and less often, and at once on waking", async (t) => {
  const { site, updates, reloadsAfter } = updatesOf(t, null);
  updates.notice("stuck");
  for (let second = 0; second < 600; second++) await reloadsAfter(1000);
  expect(site.asked).toBe(13);
  site.served = "/assets/old.js";
  updates.suspect();
  expect(await reloadsAfter(1)).toBe(1);
});

test("what a page left as it reloaded is taken once, and fills in settings that were not stored", () => {
  const tab = memory({ ...table("fixtures/handover-format-1")[0].sessionStorage });
  const { memory: filled, rulesOpen } = takeHandover(tab, memory({ "sufun:aim": "true" }));
  expect(new Preferences(filled, memory(), null, []).values).toMatchObject({ language: "en", cover: true, aim: true });
  expect([rulesOpen, takeHandover(tab, memory())]).toEqual([true, null]);
});

test("what release 1's page stored is read whole, and is written back as that page would read it", (t) => {
  const [{ rooms, localStorage, sessionStorage }] = table("fixtures/browser-format-1");
  const { local, tab, services } = newTab(t, { local: memory(localStorage), tab: memory({ ...sessionStorage }) });
  const settings = { language: "en", name: "ليلى", sound: false, cover: true, aim: true, reactions: false };
  expect(new Preferences(local, tab, null, ["ar"]).values).toEqual({ ...settings, onDevice: false });
  expect(services.seats.oneInEachRoom(tab)).toEqual(local.read("seats"));
  expect(local.read("seats")).toHaveLength(3);

  const records = Object.fromEntries(Object.entries(rooms).map(([room, code]) => [room, readTabRecord(tab, code)]));
  expect(records).toMatchObject({
    inviting: { stance: "inviting", draft: { ships: ["A1-E1"], across: true } },
    halfPlaced: { stance: "playing", round: 1, draft: { ships: ["A1-E1", "F2-F5"], across: false } },
    watching: { stance: "watching" },
  });
  for (const [room, code] of Object.entries(rooms)) {
    writeTabRecord(tab, code, records[room]);
    expect(tab.read(`room:${code}`)).toEqual(memory(sessionStorage).read(`room:${code}`));
  }
});

test("what format 2 adds in the browser is read whole", async (t) => {
  const [{ rooms, localStorage, sessionStorage }] = table("fixtures/browser-format-2");
  const tab = newTab(t, { local: memory({ ...localStorage }), tab: memory({ ...sessionStorage }) });
  expect(new Preferences(tab.local, tab.tab, null, ["ar"]).values.language).toBe("en");
  expect(onceInBrowser("carryOffered", tab.local)()).toBe(false);
  const games = new GameList(tab.shell, tab.services);
  games.relist();
  expect(games.cards.map(({ held }) => held.code)).not.toContain(rooms.dismissed);

  const [{ editor }] = tab.enter({}, { code: rooms.dragged });
  expect([editor.draft.ships, editor.undo() ?? editor.draft.ships]).toEqual([["A5-E5"], ["A1-E1"]]);
  expect(tab.enter({ you: null }, { code: rooms.claiming })[0].stage).toMatchObject({ turnedDown: true });
  expect(tab.enter({ you: null }, { code: rooms.removed })[0].stage.kind).toBe("removed");
  const later = newTab(t, { local: tab.local });
  expect(later.enter({ you: null, guest: null }, { code: rooms.removed })[0].stage.kind).toBe("removed");
  tab.enter({ host: { keys: 2 } }, { code: rooms.shared });
  expect(tab.all("raise")).toEqual([]);
  expect(tab.enter(null, { code: rooms.offered })[1].token).toBe("c".repeat(32));
  const [reviewing, transport] = tab.enter(OVER, { code: rooms.reviewing });
  await transport.reply({ type: "review", round: 1, shots: Array(9).fill({ result: "miss" }) });
  expect(reviewing.stage.step).toBe(4);
});

test("what format 3 adds in the browser is read whole", (t) => {
  const [{ token, room, localStorage, sessionStorage }, matched] = table("fixtures/browser-format-3");
  const nextAfter = (code) => Search.takeUpAfter(memory({ ...matched.sessionStorage }), code);
  expect(["482913", "999999"].map(nextAfter)).toEqual(["/r/111111", "/find"]);
  const tab = newTab(t, { local: memory({ ...localStorage }), tab: memory({ ...sessionStorage }) });
  expect([room, "999999"].map((code) => Search.goesOnIn(tab.tab, code))).toEqual([true, false]);
  new Search(tab.shell, tab.services).goOnIn(room);
  expect([tab.transports[0].token, tab.tab.texts]).toEqual([token, sessionStorage]);
  const offered = tab.local.read("seats")[0].token;
  expect(tab.enter({ arranged: "queue", guest: { online: false } }, { offered })[0].stage.kind).toBe("placing");
});
