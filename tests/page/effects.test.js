// What a battle plays, says and sounds as it happens.

import { drawEffect, endOf } from "../../public/src/board/effect-drawing.ts";
import { cellsOf } from "../../public/src/game/grid.ts";
import { incomingHit } from "../../public/src/game/moves.ts";
import { afterShots, expect, FLEET, newTab, OVER, state, test, view } from "./support.js";

const HITS = FLEET.flatMap(cellsOf);

function inBattle(t, first) {
  const tab = newTab(t);
  const clock = { now: 1000 };
  t.mock.method(performance, "now", () => clock.now);
  const [session, transport] = tab.enter(first);
  return { tab, session, transport, clock };
}

test("a page plays only what it sees happen: nothing on arriving, and one shot after a gap", (t) => {
  const { session, transport, tab } = inBattle(t, afterShots(["hA9", "gJ1", "hB9"]));
  expect([session.effects.recent, tab.callsTo("play")]).toEqual([[], []]);
  transport.receive(state(afterShots(["hA9", "gJ1", "hB9", "gA1", "hJ1", "gB1"])));
  expect(session.effects.recent).toMatchObject([{ by: "guest", at: "B1", firedAt: 1000, landsAt: 1240 }]);
  transport.receive(state({ round: 2 }));
  expect(session.effects.recent).toEqual([]);
});

test("a shot leaves at the tap, and lands at the end of its flight or when the answer comes", async (t) => {
  const { session, transport, clock } = inBattle(t, afterShots([]));
  session.fire("A1");
  expect(session.effects.recent).toEqual([{ by: "host", at: "A1", report: null, firedAt: 1000, landsAt: 1240 }]);
  clock.now = 1100;
  await transport.reply(state(afterShots(["hA1"], { to_move: "host" })));
  expect(session.effects.recent).toMatchObject([{ report: { result: "hit" }, firedAt: 1000, landsAt: 1240 }]);
  // The first is still in the air.
  session.fire("J1");
  clock.now = 3000;
  await transport.reply(state(afterShots(["hA1", "hJ1"])));
  expect(session.effects.recent.at(-1)).toMatchObject({ at: "J1", report: { result: "miss" }, landsAt: 3000 });
});

test("a result is fresh for five seconds, and never on arriving", (t) => {
  const { session, transport, tab } = inBattle(t, afterShots([]));
  transport.receive(state(OVER));
  tab.wait(4999);
  expect(session.effects.justEnded).toBe(true);
  tab.wait(1);
  expect(session.effects.justEnded).toBe(false);
  expect(tab.enter(OVER)[0].effects.justEnded).toBe(false);
});

test("the hit that a caption reports is the worst since the viewer fired", () => {
  const sunk = { at: "B9", result: "sunk", wrecks: [{ kind: "destroyer", length: 2, ship: "A9-B9" }] };
  for (const [shots, report] of [
    [["hJ1", "gA1"], { at: "A1", result: "hit" }],
    [["hJ1", "gA1", "gJ2"], { at: "A1", result: "hit" }],
    [["gA9", "hJ1", "gB9"], sunk],
    [["hJ1", "gA9", "gB9", "gA1"], sunk],
    [["gA1", "hJ1"], null],
    [["gA1", "hJ1", "gJ2"], null],
    [["hA1", "gJ2"], null],
  ])
    expect(incomingHit(view(afterShots(shots))), String(shots)).toEqual(report && expect.objectContaining(report));
});

test("hitting and being hit sound different, as do the two sides of the last hit", (t) => {
  const fifteen = HITS.slice(0, 15).flatMap((at) => [`h${at}`, "gJ1"]);
  const swapped = (shots) => shots.map((shot) => (shot[0] === "h" ? "g" : "h") + shot.slice(1));
  for (const [shots, you, sounds, said] of [
    [["hA1"], "host", ["hit"]],
    [["hA1"], "guest", ["ownShipHit", "turn"]],
    [["hA9", "gJ1", "hB9"], "host", ["sunk"], "You fired at B9: You sank the Destroyer!"],
    [["hA9", "gJ1", "hB9"], "guest", ["shipLost", "turn"], "Sara fired at B9: Your destroyer sank!"],
    [[...fifteen, "hA9"], "host", ["hit", "matchPoint"], "One hit to win!"],
    [[...fifteen, "hA9"], "guest", ["ownShipHit", "matchPointAgainst"], "One hit sinks your fleet!"],
    [[...fifteen, "hA9"], null, ["hit", "matchPoint"], "Sara needs one hit!"],
    [swapped([...fifteen, "hA9", "gJ2", "hJ3"]), "host", ["miss", "matchPointAgainst"]],
  ]) {
    const tab = newTab(t);
    const [, transport] = tab.enter(afterShots(shots.slice(0, -1), { you }));
    transport.receive(state(afterShots(shots, { you })));
    expect(tab.callsTo("play"), `${shots.at(-1)} for ${you}`).toEqual(sounds);
    if (said) expect(tab.callsTo("announce")).toContain(said);
  }
});

test("a win by resignation sounds quieter than one by sinking", (t) => {
  for (const [ending, sound] of [
    ["sunk", "win"],
    ["resigned", "quietWin"],
  ]) {
    const tab = newTab(t);
    tab.enter(afterShots([]))[1].receive(state({ ...OVER, ending }));
    tab.wait(2500);
    expect(tab.callsTo("play")).toEqual([sound]);
  }
});

test("an effect moves until its end and leaves nothing, and its calm form stands still", () => {
  const drawn = (effect, now, reducedMotion) => {
    const [arcs, moves] = [[], []];
    const ctx = new Proxy(
      {},
      {
        get:
          (_, name) =>
          (...args) =>
            name === "arc" ? arcs.push([...args, ...moves]) : name === "transform" && moves.splice(0, 6, ...args),
      },
    );
    drawEffect(ctx, effect, now, { size: 10, incoming: false, reducedMotion, zoom: 1 });
    // A canvas throws on a negative radius.
    for (const [, , radius] of arcs) expect(radius).toBeGreaterThanOrEqual(0);
    return JSON.stringify(arcs);
  };
  const [miss, hit] = [
    { at: "C1", result: "miss", cells: ["C1"], hits: [], wrecks: [] },
    { at: "C1", result: "hit", cells: ["C1"], hits: ["C1"], wrecks: [] },
  ];
  const reports = {
    ...{ miss, hit, sunk: { ...hit, result: "sunk", wrecks: [{ ship: "A1-E1" }] } },
    sonar: { ...miss, weapon: "sonar", cells: [], count: 2 },
    torpedo: { ...hit, weapon: "torpedo", cells: ["A1", "B1", "C1"] },
    barrage: { ...hit, weapon: "barrage", cells: ["B1", "C1", "D1", "C2"] },
  };
  const films = new Set();
  for (const [result, report] of Object.entries(reports)) {
    const effect = { at: "C1", report, firedAt: 0, landsAt: result === "sonar" ? 0 : 240 };
    const times = Array.from({ length: Math.ceil(endOf(effect) / 50) }, (_, nth) => nth * 50);
    expect(new Set(times.map((now) => drawn(effect, now, false))).size, result).toBe(times.length);
    expect(drawn(effect, endOf(effect), false), result).toBe("[]");
    expect([...new Set(times.map((now) => drawn(effect, now, true)))], result).toEqual([expect.stringMatching(/\d/)]);
    films.add(drawn(effect, 100, false) + drawn(effect, 400, false));
  }
  expect(films.size, "each looks different").toBe(Object.keys(reports).length);
});
