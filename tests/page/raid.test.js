import { LINGER_MS } from "../../public/src/features/party/hunt/own-hunt.ts";
import { MatchCall } from "../../public/src/features/party/match-call.ts";
import { championPhrase } from "../../public/src/features/party/phrases.ts";
import { defaultPlan, knockoutMinutes, seasIn, startCommand } from "../../public/src/features/party/plan.ts";
import { CALL_OUT_MS } from "../../public/src/features/party/raid/call-outs.ts";
import { raidPhoneScreen } from "../../public/src/features/party/raid/phone.ts";
import { gapPhrase, placeText } from "../../public/src/features/party/raid/phrases.ts";
import { podiumSteps } from "../../public/src/features/party/raid/results.ts";
import { POLL_MS, REVEAL_MS } from "../../public/src/features/party/raid/session.ts";
import { formerOrder, rowsNear } from "../../public/src/features/party/raid/standings.ts";
import { PartySession } from "../../public/src/features/party/session.ts";
import { PRESENCE_MS } from "../../public/src/features/room/index.ts";
import { lookOf } from "../../public/src/game/looks.ts";
import { t as words } from "../../public/src/i18n/words.ts";
import { MAX_PARTY_PLAYERS, PROTOCOL, SEAS } from "../../public/src/protocol.ts";
import { expect, flushPromises, newTab, test } from "./support.js";

const CODE = "482913";
const NAMES = ["Sara", "Omar", "Zed", "Lina", "Adam", "Reem", "Tariq"];
const PAUSE = { stage: "pause", due_in: 12_000 };

/** A table of players 1, 2, 3 and so on, with these scores in that order. */
const tableOf = (scores) =>
  scores.map((score, index) => ({ player: index + 1, score, shots: 9, gained: 0, rank: scores.indexOf(score) + 1 }));

const raidView = ({ raid, ...fields } = {}) => ({
  ...{ type: "gathering", protocol: PROTOCOL, code: CODE, mode: "classic", sea: SEAS.classic, clock: 30 },
  ...{ organiser: false, you: 1, your_room: null, claims: [], removed: [], deputy: null, offer: null },
  ...{ edition: 1, phase: "playing", door_open: true, departed: [], friendlies: [], matches: [], champion: null },
  ...{ format: "raid", author: null, table: tableOf(NAMES.map(() => 0)) },
  players: NAMES.map((name, index) => ({ id: index + 1, name, online: true, titles: 0, badge: index })),
  raid: {
    ...{ number: 1, of: 2, seconds: 120, sea: SEAS.quick, stage: "sea", due_in: 120_000 },
    ...{ fleet: null, heat: [], awards: [], ...raid },
  },
  ...fields,
});

const huntWith = (shots = [], fields = {}) => ({
  ...{ type: "hunt", edition: 1, number: 1, of: 2, player: 1, score: 0, due_in: 120_000, sea: SEAS.quick },
  ...{ moves: shots.map((at) => ({ at })), shots, hits: [], sunk: [], weapons: [], soundings: [] },
  ...{ shots_left: 30 - shots.length, over: false, fleet: null, ...fields },
});

const raceWith = (player, shots, sunk) => ({
  ...{ type: "race", edition: 1, number: 1, place: null, hunting: 7 },
  lanes: [{ player, shots, sunk, hits: 0, score: 0, done: sunk.length === 3 }],
});

function openRaid(t, ...messages) {
  const tab = newTab(t);
  const party = new PartySession(CODE, tab.page, tab.services, false);
  party.start();
  const [transport] = tab.transports;
  for (const message of messages) transport.receive(message);
  const screen = () => raidPhoneScreen(party, party.view).name;
  const sent = (type) => transport.sent.filter((command) => command.type === type);
  /** Timers that are set by timers run only if the time passes in steps. */
  const wait = (milliseconds) => Array.from({ length: milliseconds / 100 }, () => tab.wait(100));
  return { ...tab, party, transport, screen, sent, wait };
}

test("a full party's badges all differ without their colours, and like creatures differ in colour too", () => {
  const looks = Array.from({ length: MAX_PARTY_PLAYERS }, (_, badge) => lookOf(badge));
  for (const other of ["shape", "colour"])
    expect(new Set(looks.map((look) => look.creature + look[other])).size).toBe(MAX_PARTY_PLAYERS);
});

test("a party starts with a short raid, and then offers its last game again", () => {
  const lobby = { ...raidView(), edition: 0, format: "knockout", raid: null };
  expect(startCommand(lobby, defaultPlan(lobby))).toMatchObject({ format: "raid", seas: 5, seconds: 120 });
  expect(defaultPlan({ ...lobby, edition: 1 }).format).toBe("knockout");
  for (const plan of [10, 20, 30].flatMap((minutes) => [120, 180].map((seconds) => ({ minutes, seconds }))))
    expect(defaultPlan(raidView({ raid: { of: seasIn(plan), seconds: plan.seconds } }))).toMatchObject(plan);
});

test("a knockout's length grows with its stages", () => {
  const minutesFor = (count, sea = SEAS.classic) => knockoutMinutes({ sea, players: Array(count) });
  expect([0, 2, 7, 24, 64].map((count) => minutesFor(count))).toEqual([7, 7, 30, 50, 60]);
  expect(minutesFor(24, SEAS.quick)).toBe(20);
});

test("a player is told their place, and how far the nearest rival is", () => {
  const view = raidView({ table: tableOf([900, 700, 700, 600]) });
  const gaps = view.table.map((row) => words(...gapPhrase(view, row)).replace(/[\u2068\u2069]/g, ""));
  expect(gaps).toEqual([
    "In the lead by 200 points",
    "200 points behind Sara",
    "200 points behind Sara",
    "100 points behind Zed",
  ]);
  const tied = raidView({ table: tableOf([700, 700]) });
  expect(gapPhrase(tied, tied.table[1])[0]).toBe("raid.level");
  expect([1, 2, 3, 7, 11, 22].map(placeText)).toEqual(["1st", "2nd", "3rd", "7th", "11th", "22nd"]);
});

test("a phone's table has the leader and the player's neighbours, and a TV's starts from the former scores", () => {
  const table = tableOf([70, 60, 50, 40, 30, 20, 10]);
  const near = (you) => rowsNear({ table, you }).map(({ player }) => player);
  expect([1, 5, 7].map(near).map(String)).toEqual(["1,2,3,4", "1,4,5,6", "1,5,6,7"]);
  table[0].gained = 35;
  expect(formerOrder(table)).toEqual([2, 3, 4, 1, 5, 6, 7]);
});

test("shots leave without waiting for each other, once for each cell, and no more than are left", (t) => {
  const { party, sent } = openRaid(t, raidView(), huntWith([], { shots_left: 2 }));
  for (const at of ["A1", "A1", "B2", "C3"]) party.ownHunt.fire(at);
  expect(sent("fire")).toEqual(["A1", "B2"].map((at) => ({ type: "fire", edition: 1, number: 1, at })));
});

test("a shot whose reply is lost is reported only if the next hunt lacks it", async (t) => {
  const { party, transport, callsTo } = openRaid(t, raidView(), huntWith());
  for (const at of ["A1", "B2"]) party.ownHunt.fire(at);
  await transport.goDown("lost");
  for (const message of [raidView(), huntWith(["A1"])]) transport.receive(message);
  await flushPromises();
  expect([party.ownHunt.pending, callsTo("toast")]).toEqual([[], [{ kind: "lost", shot: true }]]);
});

test("a shot that arrives after its sea has ended is not called an error", async (t) => {
  const { party, transport, callsTo } = openRaid(t, raidView(), huntWith());
  party.ownHunt.fire("A1");
  await transport.reply({ type: "refused", reason: "wrong_phase" });
  expect([party.ownHunt.pending, callsTo("toast")]).toEqual([[], []]);
});

test("a phone keeps its grid for a moment after the last shot, and asks for the race only while it waits", (t) => {
  const { transport, screen, sent, wait, page } = openRaid(t, raidView(), huntWith());
  wait(POLL_MS);
  expect([screen(), sent("race").length]).toEqual(["hunt", 0]);
  transport.receive(huntWith(["A1"], { over: true }));
  expect([screen(), sent("race").length]).toEqual(["hunt", 1]);
  wait(Math.max(LINGER_MS, POLL_MS));
  expect([screen(), sent("race").length]).toEqual(["race", 2]);
  page.visible = false;
  wait(POLL_MS);
  page.visible = true;
  transport.receive(raidView({ raid: PAUSE }));
  wait(POLL_MS);
  expect([screen(), sent("race").length]).toEqual(["place", 2]);
});

test("a phone never shows the last sea's grid in the next sea", (t) => {
  const { party, transport, screen } = openRaid(t, raidView(), huntWith(["A1"]));
  transport.receive(raidView({ raid: { number: 2 } }));
  expect(party.raid.hunt).toBeNull();
  transport.receive(huntWith([], { number: 2 }));
  expect([screen(), party.raid.hunt.hunt.shots]).toEqual(["hunt", []]);
});

test("a TV calls out one sinking at a time, and keeps the best news for next", (t) => {
  const earlier = [1, 2, 3, 4].map((player) => raceWith(player, 9, [4, 3]));
  const { party, transport, wait } = openRaid(t, raidView({ you: null, organiser: true }), ...earlier);
  const shown = () =>
    party.raid.callOuts.shown && [party.raid.callOuts.shown.kind, party.raid.callOuts.shown.lane.player];
  transport.receive(raceWith(5, 1, []));
  expect(shown()).toBeNull();
  const shots = [raceWith(5, 2, [2]), raceWith(1, 10, [4, 3, 2]), raceWith(2, 10, [4, 3, 2])];
  for (const message of shots) transport.receive(message);
  expect(shown()).toEqual(["ship", 5]);
  wait(CALL_OUT_MS);
  expect(shown()).toEqual(["first", 1]);
  wait(CALL_OUT_MS);
  expect(shown()).toBeNull();
  transport.receive(raceWith(3, 10, [4, 3, 2]));
  expect(shown()).toEqual(["fleet", 3]);
});

test("a TV ticks through the last ten seconds, and moves its table once the fleet has risen", (t) => {
  const tv = { you: null, organiser: true };
  const { party, transport, wait, callsTo } = openRaid(t, raidView({ ...tv, raid: { due_in: 11_500 } }));
  wait(11_500);
  expect(callsTo("play")).toEqual(["hurry", ...Array(9).fill("tick")]);
  transport.receive(raidView({ ...tv, raid: PAUSE }));
  expect(party.raid.tableMoved).toBe(false);
  wait(REVEAL_MS);
  expect([party.raid.tableMoved, party.raid.left.seconds]).toEqual([true, 8]);
});

test("a visitor who has not entered hears nothing of the raid", (t) => {
  const visitor = { you: null };
  const [lobby, started] = [raidView({ ...visitor, raid: PAUSE }), raidView({ ...visitor, raid: { due_in: 11_500 } })];
  const { wait, callsTo } = openRaid(t, lobby, started, raceWith(1, 1, [2]));
  wait(11_500);
  expect([callsTo("play"), callsTo("announce")]).toEqual([[], []]);
});

test("a screen that becomes the TV in mid-sea asks for the whole race", (t) => {
  const { transport, sent } = openRaid(t, raidView({ organiser: true }), huntWith());
  for (const _ of [1, 2]) transport.receive(raidView({ organiser: true, you: null }));
  expect(sent("race")).toHaveLength(1);
});

test("a TV asks who is online during a raid, and an organiser's phone spares itself that", (t) => {
  const { transport, sent, wait } = openRaid(t, raidView({ organiser: true }), huntWith());
  wait(PRESENCE_MS);
  expect(sent("sync")).toHaveLength(0);
  transport.receive(raidView({ organiser: true, you: null }));
  wait(PRESENCE_MS);
  expect(sent("sync")).toHaveLength(1);
});

test("the podium gives the shots of those whom only their shots tell apart", () => {
  const table = tableOf([900, 900, 700]);
  Object.assign(table[1], { shots: 12, rank: 2 });
  expect(podiumSteps(raidView({ table })).map(({ note }) => note)).toEqual([
    "900 points, 9 shots",
    "900 points, 12 shots",
    "700 points",
  ]);
});

test("players who tie share a step of the podium, and the title", () => {
  const over = (you, scores) => raidView({ you, phase: "over", champion: 1, table: tableOf(scores) });
  const steps = (scores) => podiumSteps(over(1, scores)).map(({ rank, players }) => `${rank}: ${players}`);
  expect(steps([900, 900, 700, 700, 600])).toEqual(["1: 1,2", "3: 3,4"]);
  expect(steps([900, 0, 0])).toEqual(["1: 1"]);
  expect([1, 2, 3].map((you) => championPhrase(over(you, [900, 900, 700])))).toEqual([
    ["champion.you"],
    ["champion.you"],
    ["champion.shared", { one: "Sara", other: "Omar" }],
  ]);
});

test("a page that loads during a pause replays nothing", (t) => {
  const { party, callsTo } = openRaid(t, raidView({ raid: PAUSE }));
  expect([party.raid.tableMoved, callsTo("play")]).toEqual([true, []]);
});

test("a raid calls a player from elsewhere on the site, but not one who walked away from it", (t) => {
  const { party, page, services, transports, callsTo } = openRaid(t, raidView());
  party.end();
  new MatchCall(services.seats.attending, page, services, () => null);
  transports.at(-1).receive(raidView());
  expect(callsTo("resume")).toHaveLength(0);
  transports.at(-1).receive(raidView({ edition: 2 }));
  expect(callsTo("resume")).toHaveLength(1);
});
