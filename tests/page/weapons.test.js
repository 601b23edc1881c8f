// Choosing, aiming and firing a weapon, and what the page makes of one.

import { marksOn } from "../../public/src/board/cells.ts";
import { cellsInReach } from "../../public/src/features/room/battle/firing.ts";
import { reportOf, rewound } from "../../public/src/game/moves.ts";
import { nextFrame } from "../../public/src/game/playback.ts";
import { summarise } from "../../public/src/game/review-summary.ts";
import { newWaters } from "../../public/src/game/waters.ts";
import { reachOf } from "../../public/src/game/weapons.ts";
import { clockPhrase, endingPhrase } from "../../public/src/i18n/phrases.ts";
import { SEAS } from "../../public/src/protocol.ts";
import { BATTLE, expect, flushPromises, newTab, OVER, state, test, view } from "./support.js";

const ARSENAL = { ...BATTLE, arsenal: true };
const MOVES = {
  sonar: { by: "host", at: "E2", weapon: "sonar", count: 4 },
  torpedo: { by: "host", at: "H3", weapon: "torpedo", cells: ["A3", "B3", "C3"] },
  barrage: { by: "host", at: "A9", weapon: "barrage", cells: ["A8", "A9", "B9", "A10"] },
};
const SHOWN = {
  sonar: { soundings: [{ at: "E2", count: 4 }], weapons: ["torpedo", "barrage"] },
  torpedo: { shots: ["A3", "B3", "C3"], hits: ["C3"], weapons: ["sonar", "barrage"] },
  barrage: { shots: MOVES.barrage.cells, hits: ["A9", "B9"], sunk: ["A9-B9"], weapons: ["sonar", "torpedo"] },
};
const after = (weapon, fields) => ({
  ...{ ...ARSENAL, turn: 2, to_move: "guest", moves: [MOVES[weapon]], host: SHOWN[weapon] },
  ...fields,
});

function withChosen(t, weapon, fields) {
  const tab = newTab(t);
  const [session, transport] = tab.enter({ ...ARSENAL, ...fields });
  session.firing.toggle(session.view, "host", weapon);
  return { tab, session, transport, fired: () => transport.sent.filter(({ type }) => type === "fire") };
}

test("a weapon's preview leaves out tried cells, islands and what lies outside the sea", () => {
  const sea = { ...SEAS.quick, islands: ["E3", "G6"] };
  for (const [weapon, at, cells] of [
    ["sonar", "A1", "A1,B1,A2,B2"],
    ["sonar", "B3", "A2,B2,C2,A3,B3,C3,A4,B4,C4"],
    ["torpedo", "G3", "A3,C3,D3"],
    ["torpedo", "A7", "A7,B7,C7,D7,E7,F7,G7"],
    ["barrage", "B3", "B2,A3,C3,B4"],
    ["barrage", "G7", "F7,G7"],
  ])
    expect(String(reachOf(sea, ["B3"], weapon, at)), `${weapon} at ${at}`).toBe(cells);
});

test("choosing a weapon previews it at once, and no number of taps on the grid fires it", (t) => {
  const { session, fired } = withChosen(t, "barrage");
  expect(cellsInReach(session.view, session.firing.choice)).toEqual(["E4", "D5", "E5", "F5", "E6"]);
  for (const at of ["E5", "E5", "A9", "A9", "A9"]) session.fire(at);
  expect(fired()).toEqual([]);
  session.fire("A9", "button");
  session.fire("A9", "button");
  expect(fired()).toEqual([{ type: "fire", round: 1, turn: 1, at: "A9", weapon: "barrage" }]);
});

test("by keyboard, only a second Enter on one cell fires", (t) => {
  const { session, fired } = withChosen(t, "sonar");
  session.fire("E5", "key");
  session.firing.onFocus("E4");
  session.fire("E4", "key");
  expect(fired()).toEqual([]);
  session.fire("E4", "key");
  expect(fired()).toMatchObject([{ at: "E4", weapon: "sonar" }]);
});

test("an Enter in an earlier turn does not count towards firing", (t) => {
  const { session, transport, fired } = withChosen(t, "sonar", { to_move: "guest" });
  session.fire("B2", "key");
  transport.receive(state({ ...ARSENAL, turn: 2, order: "g", guest: { shots: ["A1"] } }));
  session.fire("B2", "key");
  expect([fired(), session.firing.choice.at]).toEqual([[], "B2"]);
});

test("in a salvo, a weapon can be aimed while a shot is on its way, and fired only after it", async (t) => {
  const salvo = { ...ARSENAL, mode: "salvo", shots_left: 5 };
  const [session, transport] = newTab(t).enter(salvo);
  session.fire("A1");
  session.firing.toggle(session.view, "host", "barrage");
  session.fire("I9");
  expect(session.fire("I9", "button")).toBe(false);
  await transport.reply(state({ ...salvo, turn: 2, shots_left: 4, order: "5h", host: { shots: ["A1"] } }));
  session.fire(session.firing.choice.at, "button");
  expect(transport.sent.at(-1)).toMatchObject({ turn: 2, at: "I9", weapon: "barrage" });
});

test("on a shared screen, a choice does not pass to the other player", (t) => {
  const { session, transport } = withChosen(t, "sonar", { you: null });
  transport.receive(state({ ...ARSENAL, you: null, to_move: "guest", turn: 2, order: "h", host: { shots: ["A1"] } }));
  expect(session.firing.choice).toBe(null);
});

test("a weapon that would fire at nothing, or out of turn, is not sent", (t) => {
  for (const [fields, reason] of [
    [{ host: { shots: ["A1", "B1", "A2"] } }, "already_fired"],
    [{ to_move: "guest" }, "not_your_turn"],
  ]) {
    const { tab, session, fired } = withChosen(t, "barrage", fields);
    session.fire("A1");
    session.fire("A1", "button");
    expect([fired(), tab.callsTo("toast")]).toEqual([[], [{ kind: "refused", reason }]]);
  }
});

test("a choice ends when it is put back, is used or loses its battle", (t) => {
  for (const end of [
    ({ session }) => session.firing.toggle(session.view, "host", "sonar"),
    ({ transport }) => transport.receive(state(after("sonar"))),
    ({ transport }) => transport.receive(state({ ...OVER, arsenal: true })),
  ]) {
    const game = withChosen(t, "sonar");
    end(game);
    expect(game.session.firing.choice).toBe(null);
  }
});

test("a weapon whose reply is lost is settled by the next view, and an earlier shot at its cell does not count", async (t) => {
  const shot = { moves: [{ by: "host", at: "E2" }], host: { shots: ["E2"] }, mode: "streak", turn: 2 };
  const used = { ...after("sonar"), moves: [...shot.moves, MOVES.sonar], host: { ...SHOWN.sonar, ...shot.host } };
  for (const [next, toasts] of [
    [used, []],
    [{ ...ARSENAL, ...shot }, [{ kind: "lost", shot: true }]],
  ]) {
    const { tab, session, transport } = withChosen(t, "sonar", shot);
    session.fire("E2");
    session.fire("E2", "button");
    await transport.goDown("lost");
    transport.receive(state(next));
    await flushPromises();
    expect([session.pending, tab.callsTo("toast")]).toEqual([null, toasts]);
  }
});

test("each weapon has its own sound and announcement, for its user and for the other side", (t) => {
  for (const [weapon, you, sounds, said] of [
    ["sonar", "host", ["sonar"], "Your Sonar at E2: 4 ship cells"],
    ["sonar", "guest", ["sonar", "turn"], "Sara’s Sonar at E2: 4 ship cells"],
    ["torpedo", "host", ["torpedo", "hit"], "Your Torpedo at H3: Hit (C3)"],
    ["torpedo", "guest", ["torpedo", "ownShipHit", "turn"], "Sara’s Torpedo at H3: Hit (C3)"],
    ["barrage", null, ["barrage", "sunk"], "Sara’s Barrage at A9: Destroyer sunk! (A9, B9)"],
  ]) {
    const tab = newTab(t);
    tab.enter({ ...ARSENAL, you })[1].receive(state(after(weapon, { you })));
    expect([tab.callsTo("play"), tab.callsTo("announce")[0]]).toEqual([sounds, said]);
  }
});

test("one barrage can sink two ships, and a wreck belongs to the move that finished it", () => {
  const moves = [
    { by: "host", at: "A1" },
    { by: "host", at: "C3" },
    { by: "host", at: "C1", weapon: "barrage", cells: ["B1", "C1", "D1", "C2"] },
  ];
  const host = { shots: ["A1", "C3", ...moves[2].cells], hits: ["A1", "C3", "B1", "C2"], sunk: ["A1-B1", "C2-C3"] };
  const battle = view({ ...ARSENAL, moves, host });
  expect(moves.map((move) => reportOf(battle, move).wrecks.length)).toEqual([0, 0, 2]);
  expect(rewound(battle, 2).host).toMatchObject({ shots: ["A1", "C3"], sunk: [], weapons: { length: 3 } });
  expect(endingPhrase({ ...battle, ending: "sunk", winner: "host" })).toEqual(["end.youSank", { shots: "3 shots" }]);
});

test("the computer's sonar shows only in its own frame", () => {
  const start = { ...ARSENAL, guest: { bot: "hard" } };
  const moves = [
    { by: "host", at: "J1" },
    { ...MOVES.sonar, by: "guest" },
  ];
  const latest = view({ ...start, moves, host: { shots: ["J1"] }, guest: { bot: "hard", ...SHOWN.sonar } });
  const frame = nextFrame(view(start), latest);
  expect(frame).toMatchObject({ to_move: "guest", guest: { soundings: [], weapons: ["sonar", "torpedo", "barrage"] } });
  expect(nextFrame(frame, latest)).toBe(latest);
});

test("a sonar at a cell that the clock fired at is the player's own move", () => {
  const host = { shots: ["E2"], clock_shots: ["E2"] };
  const phraseAfter = (...moves) =>
    clockPhrase(view({ ...ARSENAL, host, moves: [{ by: "host", at: "E2" }, ...moves] }));
  expect([phraseAfter(), phraseAfter(MOVES.sonar)]).toEqual([["clock.fired", { cell: "E2" }], null]);
});

test("a sonar's area is ruled out once its count is all hit", () => {
  const sounded = (count, hits) => ({
    ...newWaters(SEAS.quick, []),
    shots: hits,
    hits,
    soundings: [{ at: "A1", count }],
  });
  const ruledOut = (waters) => Object.keys(marksOn(waters)).filter((cell) => marksOn(waters)[cell].ruledOut);
  expect([sounded(0, []), sounded(2, ["B2"]), sounded(1, ["B2"])].map(ruledOut).map(String)).toEqual([
    "A1,B1,A2,B2",
    "",
    "A1,B1,A2",
  ]);
});

test("weapons are left out of skill, and a sonar out of everything", () => {
  const shot = (fields) => ({ by: "host", at: "A1", result: "miss", chance: 0.2, best_chance: 0.4, ...fields });
  const shots = [shot(), shot({ weapon: "sonar", chance: 0 }), shot({ weapon: "barrage", result: "hit", chance: 0.7 })];
  expect(summarise(shots, "host")).toMatchObject({
    accuracy: 0.5,
    skill: 0.5,
    luck: expect.closeTo(0.1),
    costliest: [{ step: 1 }],
  });
});
