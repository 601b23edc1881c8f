import { isStuck } from "../../public/src/app/state.ts";
import { GameList } from "../../public/src/features/home/game-list.ts";
import { Search } from "../../public/src/features/matchmaking/search.ts";
import { nextStepOf, partsOf } from "../../public/src/features/party/bracket.ts";
import { openParty as partyController } from "../../public/src/features/party/index.ts";
import { MatchCall } from "../../public/src/features/party/match-call.ts";
import { RESULT_MS } from "../../public/src/features/party/player-navigator.ts";
import { PartySession } from "../../public/src/features/party/session.ts";
import { PROTOCOL } from "../../public/src/protocol.ts";
import { writeOffer } from "../../public/src/storage/tab-record.ts";
import { table } from "../support/inputs.js";
import { expect, fakeStore, flushPromises, newTab, OVER, state, test, view } from "./support.js";

const CODE = "482913";
const [FIRST, SECOND, FINAL] = ["111111", "222222", "333333"];

/** Four players, of whom `you` is the first. The lower id wins each match that is `decided`. */
function partyView({ decided = [], away = [], cancelled = false, ...fields } = {}) {
  const winner = (room, id) => (decided.includes(room) ? id : null);
  const finalists = [winner(FIRST, 1), winner(SECOND, 3)];
  const matches = [
    { stage: 1, slot: 0, players: [1, 2], room: FIRST, winner: finalists[0] },
    { stage: 1, slot: 1, players: [3, 4], room: SECOND, winner: finalists[1] },
    { stage: 2, slot: 0, players: finalists, room: finalists.includes(null) ? null : FINAL, winner: winner(FINAL, 1) },
  ].map((match) => ({ ...match, cancelled: cancelled && !match.winner }));
  const { you = 1 } = fields;
  return {
    ...{
      type: "gathering",
      protocol: PROTOCOL,
      code: CODE,
      mode: "classic",
      clock: 30,
      edition: 1,
      organiser: false,
      you,
      offer: null,
    },
    ...{ phase: matches[2].winner || cancelled ? "over" : "playing", champion: matches[2].winner, claims: [], matches },
    ...{ door_open: true, departed: [], friendlies: [], removed: [], deputy: null },
    ...{ format: "knockout", table: [], raid: null, author: null },
    your_room:
      (you && matches.find(({ players, winner }) => !winner && !cancelled && players.includes(you))?.room) ?? null,
    players: ["Sara", "Omar", "Zed", "Lina"].map((name, index) => ({
      id: index + 1,
      name,
      online: !away.includes(index + 1),
      titles: 0,
    })),
    ...fields,
  };
}

function openParty(tab, first, watchOnly = false) {
  const party = new PartySession(CODE, tab.page, tab.services, watchOnly);
  party.start();
  const transport = tab.transports.at(-1);
  if (first) transport.receive(partyView(first));
  return [party, transport];
}

const socketsOpen = ({ transports }) =>
  transports.filter(({ stopped }) => !stopped).map(({ address }) => address.match(/\d+/)[0]);

test("a player is told their opponent, the match that they wait for, or that they are out", () => {
  const prospects = [{}, { decided: [FIRST] }, { decided: [FIRST], you: 2 }, { you: 9 }, { your_room: null }];
  expect(prospects.map(partyView).map(nextStepOf)).toMatchObject([
    { kind: "playing", opponent: 2 },
    { kind: "waiting", awaited: { players: [3, 4] } },
    { kind: "out", opponent: 1 },
    { kind: "late" },
    { kind: "preparing" },
  ]);
});

test("at every size, each match is in a part of at most seven, and the last part ends in the final", () => {
  for (let stages = 1; stages <= 6; stages++) {
    const inStage = (stage) => Array.from({ length: 2 ** (stages - stage) }, (_, slot) => ({ stage, slot }));
    const matches = Array.from({ length: stages }, (_, index) => inStage(index + 1)).flat();
    const parts = partsOf({ matches });
    expect(parts.map((part) => part.length)).toEqual(
      Array([1, 1, 1, 3, 5, 9][stages - 1]).fill(Math.min(7, matches.length)),
    );
    expect([new Set(parts.flat()).size, parts.at(-1).at(-1)]).toEqual([matches.length, matches.at(-1)]);
  }
});

test("a player goes to their match with their own token, sees its result, and then goes to the next", (t) => {
  const tab = newTab(t);
  const [{ playerNavigator }, transport] = openParty(tab, {});
  expect([playerNavigator.room.code, tab.transports[1].token]).toEqual([FIRST, transport.token]);
  transport.receive(partyView({ decided: [FIRST, SECOND] }));
  tab.wait(RESULT_MS - 1);
  expect(playerNavigator.room.code).toBe(FIRST);
  tab.wait(1);
  expect(socketsOpen(tab)).toEqual([CODE, FINAL]);
  expect(tab.callsTo("play")).toEqual(["matched", "matched"]);
  expect(tab.local.read("seats")).toMatchObject([{ code: CODE, gathering: true, name: "Sara" }]);
});

test("one who waits is called away from watching at once, and from a review only for their match", async (t) => {
  const tab = newTab(t);
  const [{ playerNavigator }, transport] = openParty(tab, {});
  const room = tab.transports[1];
  room.receive(state(OVER));
  playerNavigator.room.openReview(playerNavigator.room.view);
  await room.reply({ type: "review", round: 1, shots: [{ by: "host", result: "miss" }] });
  transport.receive(partyView({ decided: [FIRST] }));
  tab.wait(2 * RESULT_MS);
  expect(playerNavigator.room.stage.kind).toBe("review");
  playerNavigator.visit(SECOND);
  transport.receive(partyView({ decided: [FIRST, SECOND] }));
  expect(playerNavigator.room.code).toBe(FINAL);
});

test("a player who has gone to the bracket is not pulled back, until a refresh or another edition", (t) => {
  const tab = newTab(t);
  const [party, transport] = openParty(tab, {});
  party.playerNavigator.leave();
  transport.receive(partyView({ away: [4] }));
  expect(party.playerNavigator.room).toBe(null);
  party.end();
  const [{ playerNavigator }, again] = openParty(tab, {});
  expect([playerNavigator.room.code, again.token]).toEqual([FIRST, transport.token]);
  again.receive(partyView({ edition: 2, your_room: null }));
  expect(playerNavigator.room).toBe(null);
});

test("a TV stays with a match to its result, leaves one that is deserted, and ends on the final", (t) => {
  const tab = newTab(t);
  const [{ tvPicker }, transport] = openParty(tab, { you: null, away: [1] }, true);
  const shownAfter = (fields, wait = 0) => {
    transport.receive(partyView({ you: null, ...fields }));
    tab.wait(wait);
    return tvPicker.room?.code;
  };
  expect([shownAfter({ away: [3] }), shownAfter({ away: [3, 4] })]).toEqual([SECOND, FIRST]);
  expect([RESULT_MS - 1, 1].map((wait) => shownAfter({ decided: [FIRST] }, wait))).toEqual([FIRST, SECOND]);
  expect(shownAfter({ decided: [FIRST, SECOND] }, RESULT_MS)).toBe(FINAL);
  expect([0, RESULT_MS].map((wait) => shownAfter({ decided: [FIRST, SECOND, FINAL] }, wait))).toEqual([
    FINAL,
    undefined,
  ]);
  expect([socketsOpen(tab), tab.local.texts, tab.tab.texts]).toEqual([[CODE], {}, {}]);
  expect(tab.callsTo("announce")).toEqual(["Semi-final: Sara wins.", "Semi-final: Zed wins.", "Sara is the champion!"]);
});

test("where only one socket connects, the room gets it, and a visible page polls the party", async (t) => {
  const tab = newTab(t);
  const check = () => tab.wait(7000);
  const [{ playerNavigator }] = openParty(tab, { decided: [FIRST] });
  playerNavigator.visit(SECOND);
  check();
  check();
  expect(socketsOpen(tab)).toEqual([SECOND]);
  tab.transports[1].receive(state({ you: null }));
  for (tab.page.visible of [false, true]) check();
  expect(tab.fetches).toHaveLength(1);
  tab.fetches[0].answer(partyView({ decided: [FIRST, SECOND] }));
  await flushPromises();
  expect(socketsOpen(tab)).toEqual([FINAL, CODE]);
});

test("the party keeps its socket while both are up or both down, and takes it back after giving way", async (t) => {
  const tab = newTab(t);
  const socketsAfter = (checks) => Array.from({ length: checks }, () => tab.wait(7000)) && socketsOpen(tab);
  const [, transport] = openParty(tab, {});
  tab.transports[1].receive(state());
  expect(socketsAfter(4)).toEqual([CODE, FIRST]);
  for (const each of [transport, tab.transports[1]]) await each.goDown("lost");
  expect([socketsAfter(4), tab.fetches]).toEqual([[CODE, FIRST], []]);
  transport.receive(partyView());
  expect([socketsAfter(2), socketsAfter(3)]).toEqual([[FIRST], [FIRST, CODE]]);
});

test("a friendly that is over gives way to the champion", (t) => {
  const tab = newTab(t);
  const [{ playerNavigator }, transport] = openParty(tab, { you: 2, decided: [FIRST], your_room: "444444" });
  tab.transports.at(-1).receive(state({ code: "444444", gathering: { code: CODE, friendly: true }, ...OVER }));
  transport.receive(partyView({ you: 2, decided: [FIRST] }));
  expect(playerNavigator.room.code).toBe("444444");
  transport.receive(partyView({ you: 2, decided: [FIRST, SECOND, FINAL] }));
  expect([playerNavigator.room, tab.callsTo("play").at(-1)]).toEqual([null, "win"]);
});

test("a start that ends a friendly says so, and so does the call that follows it at once", (t) => {
  const tab = newTab(t);
  const [, transport] = openParty(tab, { decided: [FIRST, SECOND, FINAL], friendlies: [[1, 2]] });
  transport.receive(partyView({ edition: 2, your_room: null }));
  transport.receive(partyView({ edition: 2 }));
  tab.wait(60_000);
  transport.receive(partyView({ edition: 3, your_room: null }));
  transport.receive(partyView({ edition: 3, your_room: "555555" }));
  const toasts = tab.callsTo("toast").map(({ phrase }) => phrase[0]);
  expect(toasts).toEqual(["friendly.ended", "next.calledFromFriendly", "friendly.called"]);
});

test("a hidden page sounds its match once, and comes to it only when it is in front", (t) => {
  const tab = newTab(t);
  tab.page.visible = false;
  const [, transport] = openParty(tab, {});
  transport.receive(partyView({ away: [4] }));
  expect([socketsOpen(tab), tab.callsTo("play")]).toEqual([[CODE], ["matched"]]);
  tab.page.visible = true;
  transport.receive(partyView());
  expect(socketsOpen(tab)).toEqual([CODE, FIRST]);
});

test("an edition that is ended takes players and the TV out of its matches at once", (t) => {
  for (const you of [1, null]) {
    const tab = newTab(t);
    const [, transport] = openParty(tab, { you }, !you);
    expect(socketsOpen(tab)).toEqual([CODE, FIRST]);
    transport.receive(partyView({ you, cancelled: true }));
    expect([socketsOpen(tab), tab.callsTo("announce").at(-1)]).toEqual([[CODE], "Ended with no champion"]);
  }
});

test("a browser that was removed comes back with the token that is kept out", (t) => {
  const tab = newTab(t);
  const [, transport] = openParty(tab, {});
  transport.receive(partyView({ you: null, removed: [1] }));
  expect([socketsOpen(tab), tab.services.seats.attending]).toEqual([[CODE], undefined]);
  expect(openParty(newTab(t, { local: tab.local }))[1].token).toBe(transport.token);
});

test("elsewhere on the site a player is taken to a new match, but not out of a game with a person or while hidden", (t) => {
  const cases = [
    [{}, null, true, 0],
    [{ decided: [FIRST, SECOND] }, null, true, 1],
    [{ decided: [FIRST, SECOND] }, view({ guest: { bot: "easy" } }), true, 1],
    [{ decided: [FIRST, SECOND] }, view(), true, 0, FINAL],
    [{ decided: [FIRST, SECOND] }, null, false, 0, FINAL],
  ];
  for (const [fields, onScreen, visible, taken, due] of cases) {
    const tab = newTab(t);
    openParty(tab, {})[0].end();
    tab.page.visible = visible;
    const call = new MatchCall(tab.services.seats.attending, tab.page, tab.services, () => ({ view: onScreen }));
    tab.transports.at(-1).receive(partyView(fields));
    expect(tab.callsTo("resume")).toHaveLength(taken);
    if (!taken) expect(call.due).toBe(due ?? null);
    tab.wait(6 * 60 * 60 * 1000);
    expect(tab.services.seats.attending).toBe(undefined);
  }
});

test("listening for a match gives way to a socket that cannot connect beside it", (t) => {
  const tab = newTab(t);
  openParty(tab, {})[0].end();
  new MatchCall(tab.services.seats.attending, tab.page, tab.services, () => ({ outage: "lost" }));
  tab.transports.at(-1).receive(partyView());
  const after = () => {
    tab.wait(7000);
    return socketsOpen(tab);
  };
  expect([after(), after()]).toEqual([[CODE], []]);
});

test("a player who left with a result comes back with the same token, in any tab", (t) => {
  const tab = newTab(t);
  const [, transport] = openParty(tab, {});
  const left = { you: null, departed: [{ id: 1, name: "Sara", titles: 1 }], players: [] };
  transport.receive(partyView(left));
  for (const _ of [1, 2]) expect(openParty(newTab(t, { local: tab.local }), left)[1].token).toBe(transport.token);
  expect(tab.services.seats.attending).toBe(undefined);
});

test("a player who left keeps their token when entering again is refused", async (t) => {
  const tab = newTab(t);
  const left = { you: null, departed: [{ id: 1, name: "Sara", titles: 1 }], players: [] };
  const [party, transport] = openParty(tab, {});
  transport.receive(partyView(left));
  party.enter("Sara", () => {});
  await transport.reply({ type: "refused", reason: "not_allowed" });
  expect(tab.local.read("seats")).toMatchObject([{ token: transport.token, leftAs: 1 }]);
});

test("a refresh keeps a match's review open", async (t) => {
  const tab = newTab(t);
  const [party] = openParty(tab, { decided: [FIRST] });
  party.playerNavigator.visit(FIRST);
  tab.transports[1].receive(state(OVER));
  party.playerNavigator.room.openReview(party.playerNavigator.room.view);
  await tab.transports[1].reply({ type: "review", round: 1, shots: [{ by: "host", result: "miss" }] });
  party.end();
  openParty(tab, { decided: [FIRST] });
  tab.transports.at(-1).receive(state(OVER));
  expect(tab.transports.at(-1).sent).toEqual([{ type: "review", round: 1 }]);
});

test("an entry whose reply was lost is kept for the next tab, and a command that was lost is reported", async (t) => {
  const tab = newTab(t);
  const [party, transport] = openParty(tab, { you: null });
  const problems = [];
  const entering = party.enter("Sara", (problem) => problems.push(problem));
  await transport.goDown("lost");
  expect(openParty(newTab(t, { local: tab.local }))[1].token).toBe(transport.token);
  transport.receive(partyView({ you: null }));
  expect([await entering, problems, tab.local.read("seats")]).toEqual([false, [{ kind: "lost", shot: false }], []]);
});

test("a private link's token is kept only if it is a member's", (t) => {
  for (const organiser of [true, false]) {
    const tab = newTab(t);
    writeOffer(tab.tab, CODE, "c".repeat(32));
    const [party] = openParty(tab, { you: null, organiser });
    expect([party.token === "c".repeat(32), tab.callsTo("toast").length]).toEqual([organiser, organiser ? 0 : 1]);
  }
});

test("home's card says when a match is on, and lasts for an organiser", async (t) => {
  const over = { decided: [FIRST, SECOND, FINAL] };
  const statuses = [];
  for (const fields of [{}, { decided: [FIRST] }, over, { ...over, organiser: true }]) {
    const tab = newTab(t);
    openParty(tab, fields)[0].end();
    tab.wait(60 * 60 * 1000);
    const games = new GameList(tab.page, tab.services);
    games.relist();
    tab.fetches.at(-1).answer(partyView(fields));
    await flushPromises();
    statuses.push(games.cards[0]?.status);
  }
  expect(statuses).toEqual(["yourMatch", "atParty", undefined, "champion"]);
});

test("what format 8 adds in the browser is read whole", (t) => {
  const [{ now, calledTo, ejected, searchToken, localStorage }] = table("fixtures/browser-format-8");
  const tab = newTab(t, { local: fakeStore({ ...localStorage }) });
  t.mock.timers.setTime(now);
  expect(tab.services.seats.attending.calledTo).toBe(calledTo);
  expect(tab.enter({ you: null, guest: null, ...ejected }, ejected)[0].wasEjected).toBe(true);
  new Search(tab.page, tab.services);
  expect(tab.transports.at(-1).token).toBe(searchToken);
});

test("what format 4 adds in the browser is read whole", (t) => {
  for (const { token, room, localStorage, sessionStorage } of table("fixtures/browser-format-4")) {
    const tab = newTab(t, { local: fakeStore({ ...localStorage }), tab: fakeStore({ ...sessionStorage }) });
    const [{ playerNavigator }, transport] = openParty(tab, { decided: [FIRST] });
    expect([transport.token, playerNavigator.room?.code ?? null]).toEqual([token, room]);
  }
});

test("a later protocol reloads a player's page, a TV, and a page that listens for a match", (t) => {
  const later = partyView({ protocol: PROTOCOL + 1 });
  for (const watchOnly of [false, true]) {
    const tab = newTab(t);
    const controller = partyController({ code: CODE, watchOnly }, tab.page, tab.services);
    controller.start();
    expect(controller.needsReload()).toBe(false);
    tab.transports[0].receive(later);
    expect([controller.needsReload(), controller.screen().name]).toEqual([true, "notice-outdated"]);
  }
  const tab = newTab(t);
  openParty(tab, {})[0].end();
  const matchCall = new MatchCall(tab.services.seats.attending, tab.page, tab.services, () => null);
  const stuckAt = (kind) => isStuck({ route: { kind }, controller: {}, matchCall }, new Set());
  expect(stuckAt("solo")).toBe(false);
  tab.transports.at(-1).receive(later);
  expect(["solo", "room"].map(stuckAt)).toEqual([true, false]);
});
