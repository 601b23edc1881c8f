// The page's rules on seas other than the classic one.

import { marksOn } from "../../public/src/board/cells.ts";
import { tryMove, tryNext } from "../../public/src/game/draft.ts";
import { fleetFault, randomFleet, shipTypes } from "../../public/src/game/fleet.ts";
import { cellsOf, rowsOf } from "../../public/src/game/grid.ts";
import { viewOfHunt } from "../../public/src/game/new-view.ts";
import { seaName } from "../../public/src/game/sea.ts";
import { needsOneHit } from "../../public/src/game/view.ts";
import { newWaters } from "../../public/src/game/waters.ts";
import { SEAS } from "../../public/src/protocol.ts";
import { seededRandom } from "../../scripts/harness/random.js";
import { BATTLE, expect, newTab, state, test, view } from "./support.js";

const QUICK_FLEET = ["A1-D1", "G5-G7", "C4-C5"];
const ISLES = { size: 6, ships: [3, 2, 2], islands: ["C3", "F6"] };

test("a fleet is judged by its own sea", () => {
  for (const [sea, fleet, fault] of [
    [SEAS.quick, QUICK_FLEET, null],
    [SEAS.classic, QUICK_FLEET, "wrong_ships"],
    [SEAS.quick, ["A1-D1", "H5-H7", "C4-C5"], "off_board"],
    [ISLES, ["A2-C2", "D3-E3", "A6-B6"], null],
    [ISLES, ["A3-C3", "E1-F1", "A6-B6"], "island"],
  ])
    expect(fleetFault(sea, fleet), String(fleet)).toBe(fault);
});

test("random fleets use every cell of a sea but its islands", () => {
  for (const sea of [SEAS.quick, ISLES]) {
    const random = seededRandom(2);
    const used = Array.from({ length: 500 }, () => randomFleet(sea, random).flatMap(cellsOf)).flat();
    const water = rowsOf(sea)
      .flat()
      .filter((cell) => !sea.islands.includes(cell));
    expect(new Set(used)).toEqual(new Set(water));
  }
});

test("ships are named by length, and placed within the sea's edge", () => {
  expect(shipTypes(SEAS.quick).map(({ kind }) => kind)).toEqual(["battleship", "cruiser", "destroyer"]);
  expect(tryNext(SEAS.quick, { ships: [], across: true }, "E1")).toMatchObject({ ship: "E1-H1", fault: "off_board" });
  expect(tryMove(SEAS.quick, { ships: ["A1-D1"] }, "A1", "G7")).toMatchObject({ ship: "D7-G7", fault: null });
  expect(tryNext(SEAS.quick, { ships: QUICK_FLEET, across: true }, "A7")).toBe(null);
});

test("a sea has a name only if all of it matches", () => {
  const seas = [SEAS.classic, SEAS.quick, { ...SEAS.quick, islands: ["A1"] }, { ...SEAS.quick, ships: [3, 2] }];
  expect(seas.map(seaName)).toEqual(["classic", "quick", undefined, undefined]);
});

test("match point on the quick sea comes at 8 hits", () => {
  const withHits = (count) => view({ ...BATTLE, sea: SEAS.quick, host: { hits: Array(count).fill("A1") } });
  expect([7, 8].map((count) => needsOneHit(withHits(count), "host"))).toEqual([false, true]);
});

test("a half-placed quick fleet survives a refresh, and is no draft for another sea", (t) => {
  const tab = newTab(t);
  const [first] = tab.enter({ sea: SEAS.quick });
  first.editor.tap("A1");
  first.end();
  const [again, transport] = tab.enter({ sea: SEAS.quick });
  expect(again.editor.draft.ships).toEqual(["A1-D1"]);
  transport.receive(state({ sea: SEAS.classic }));
  expect(again.editor.draft.ships).toEqual([]);
});

test("an island is marked, and a tap on it fires nothing", (t) => {
  expect(marksOn(newWaters(ISLES, []))).toEqual({ C3: { state: "island" }, F6: { state: "island" } });
  const tab = newTab(t);
  const [session, transport] = tab.enter({ ...BATTLE, sea: ISLES });
  session.fire("C3");
  expect(transport.sent.filter(({ type }) => type === "fire")).toEqual([]);
  expect(tab.callsTo("toast")).toEqual([{ kind: "refused", reason: "bad_cell" }]);
});

test("a hunt is shown as the host's attack, which is lost if it ends with a ship afloat", () => {
  const hunt = {
    ...{ sea: { size: 5, ships: [2], islands: [] }, moves: [{ at: "A1" }], shots: ["A1"], hits: ["A1"], sunk: [] },
    ...{ weapons: [], soundings: [], shots_left: 1, over: false, fleet: null },
  };
  const moves = [{ by: "host", at: "A1" }];
  expect(viewOfHunt(hunt)).toMatchObject({ phase: "battle", to_move: "host", turn: 2, moves, sea: hunt.sea });
  const over = { ...hunt, over: true, fleet: ["A1-B1"] };
  expect(viewOfHunt(over)).toMatchObject({ phase: "over", winner: "guest", guest: { shown: ["A1-B1"] } });
  expect(viewOfHunt({ ...over, sunk: ["A1-B1"] }).winner).toBe("host");
});
