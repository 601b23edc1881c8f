import { ChallengeMaker } from "../../public/src/features/hide/maker.ts";
import { GameList } from "../../public/src/features/home/game-list.ts";
import { rankPhrase } from "../../public/src/features/party/challenge/phrases.ts";
import { LINGER_MS } from "../../public/src/features/party/hunt/own-hunt.ts";
import { openParty } from "../../public/src/features/party/index.ts";
import { cellsOf } from "../../public/src/game/grid.ts";
import { PROTOCOL, SEAS } from "../../public/src/protocol.ts";
import { table } from "../support/inputs.js";
import { expect, fakeStore, flushPromises, newTab, test } from "./support.js";

const CODE = "482913";
const FLEET = ["A1-D1", "B3-B5", "F6-G6"];
const NAMES = ["Omar", "Lina", "Zed"];

/** `ranks` has one entry for each player, which is null until they have finished. */
function challengeView(ranks, fields) {
  const rows = ranks.map((rank, index) => ({ player: index + 1, rank, shots: 9 + (rank ?? 0), score: 0, gained: 0 }));
  return {
    ...{ type: "gathering", protocol: PROTOCOL, code: CODE, format: "challenge", author: "Sara", sea: SEAS.quick },
    ...{ edition: 1, phase: "playing", door_open: true, organiser: false, you: null, your_room: null, raid: null },
    ...{ matches: [], claims: [], departed: [], removed: [], friendlies: [] },
    players: ranks.map((_, index) => ({ id: index + 1, name: NAMES[index], online: true, titles: 0, badge: index })),
    table: rows.sort((a, b) => (a.rank ?? 99) - (b.rank ?? 99)),
    ...fields,
  };
}

function huntAfter(count) {
  const shots = FLEET.flatMap(cellsOf).slice(0, count);
  const sunk = FLEET.filter((ship) => cellsOf(ship).every((cell) => shots.includes(cell)));
  return {
    ...{ type: "hunt", edition: 1, number: 1, of: 1, player: 1, sea: SEAS.quick, weapons: [], soundings: [] },
    ...{ moves: shots.map((at) => ({ at })), shots, hits: shots, sunk, shots_left: null, fleet: null },
    over: sunk.length === FLEET.length,
  };
}

function visit(tab, ...messages) {
  const controller = openParty({ code: CODE, watchOnly: false }, { ...tab.page, form: {} }, tab.services);
  controller.start();
  const { receive } = tab.transports.at(-1);
  for (const message of messages) receive(message);
  return [controller, receive];
}

/** Home's cards, once the server has answered each seat with `viewFor(seat's code)`. */
async function cardsOf(tab, viewFor) {
  const games = new GameList(tab.page, tab.services);
  games.refresh();
  for (const { code, answer } of tab.fetches.splice(0)) answer(viewFor(code));
  await flushPromises();
  games.end();
  return games.cards.map(({ status, newResults }) => (newResults ? [status, newResults] : status));
}

test("the last sinking stays on screen before the result, whichever of the hunt and the table comes first", (t) => {
  globalThis.location = { origin: "https://play.example" };
  t.after(() => delete globalThis.location);
  const ending = [huntAfter(9), challengeView([1], { you: 1 })];
  for (const messages of [ending, ending.toReversed()]) {
    const tab = newTab(t);
    const [controller, receive] = visit(tab, challengeView([null], { you: 1 }), huntAfter(8));
    for (const message of messages) {
      receive(message);
      expect(controller.screen().name).toBe("hunt");
    }
    expect(controller.keepsAwake("hunt")).toBe(false);
    tab.wait(LINGER_MS);
    expect(controller.screen().name).toBe("challenge-result");
    expect(tab.callsTo("play").filter((sound) => sound === "win")).toHaveLength(1);
  }
  const later = newTab(t);
  expect(visit(later, ...ending.toReversed())[0].screen().name).toBe("challenge-result");
  later.wait(LINGER_MS);
  expect(later.callsTo("play")).toEqual([]);
});

test("others' hunts are announced once, and not to someone who is still hunting", (t) => {
  function heard(fields, own) {
    const tab = newTab(t);
    const views = [[own], [own, null], [own, null], [own, 2], [own, 2]].map((ranks) => challengeView(ranks, fields));
    visit(tab, ...views);
    return tab.callsTo("announce");
  }
  const news = ["Lina has begun to hunt.", "Lina sank the fleet in 11 shots."];
  expect(heard({ organiser: true }, null)).toEqual(news);
  expect(heard({ you: 1 }, 1)).toEqual(news);
  expect(heard({ you: 1 }, null)).toEqual([]);
});

test("a rank is worded by who else has finished", () => {
  for (const [ranks, phrase] of [
    [[1, null], ["challenge.rank.only"]],
    [[1, 2], ["challenge.rank.first"]],
    [[1, 1, 3], ["challenge.rank.tied"]],
    [
      [2, 1, null],
      ["challenge.rank", { rank: 2, count: 2 }],
    ],
  ])
    expect(rankPhrase(challengeView(ranks), { rank: ranks[0] })).toEqual(phrase);
});

test("a hunter's card lasts until a little after their result, and they are never at a party", async (t) => {
  const tab = newTab(t);
  const [hunting, done] = [challengeView([null], { you: 1 }), challengeView([1], { you: 1 })];
  const [, receive] = visit(tab, hunting);
  expect(tab.services.seats.attending).toBeUndefined();
  expect(await cardsOf(tab, () => hunting)).toEqual(["hunt"]);
  expect(await cardsOf(tab, () => ({ ...hunting, phase: "over" }))).toEqual(["result"]);
  expect(await cardsOf(tab, () => challengeView([], { removed: [1] }))).toEqual([]);
  receive(done);
  expect(await cardsOf(tab, () => done)).toEqual(["result"]);
  t.mock.timers.setTime(Date.now() + 11 * 60_000);
  expect(await cardsOf(tab, () => done)).toEqual([]);
});

test("a hunt on the author's device never hides the author's card", (t) => {
  const tab = newTab(t);
  const { seats } = tab.services;
  visit(tab, challengeView([null], { you: 1 }));
  expect(seats.oneInEachRoom(tab.tab)).toMatchObject([{ name: "Omar" }]);
  seats.remember({ code: CODE, token: "a".repeat(32), seat: "host", name: "Sara", gathering: true, challenge: true });
  expect(seats.oneInEachRoom(tab.tab)).toMatchObject([{ name: "Sara" }]);
});

test("results that reach a hidden tab are still new on home", async (t) => {
  const tab = newTab(t);
  const [first, later] = [[1], [1, 2, 3]].map((ranks) => challengeView(ranks, { organiser: true }));
  visit(tab, first)[0].end();
  tab.page.visible = false;
  visit(tab, later);
  tab.page.visible = true;
  expect(await cardsOf(tab, () => later)).toEqual([[expect.any(String), 2]]);
});

test("what format 11 adds in the browser is read whole", async (t) => {
  const [{ now, authored, draft, localStorage, sessionStorage }] = table("fixtures/browser-format-11");
  const tab = newTab(t, { local: fakeStore({ ...localStorage }), tab: fakeStore({ ...sessionStorage }) });
  t.mock.timers.setTime(now);
  expect(tab.services.seats.attending).toBeUndefined();
  const viewFor = (code) =>
    challengeView(code === authored ? [1, 2, 3] : [null], code === authored ? { organiser: true } : { you: 1 });
  expect(await cardsOf(tab, viewFor)).toEqual([["newResults", 2], "hunt"]);
  const { sea, name, placing, editor } = new ChallengeMaker(tab.page, tab.services);
  expect({ sea, name, placing, ships: editor.draft.ships }).toEqual(draft);
});
