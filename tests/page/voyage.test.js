// The voyage's list of tasks, its stars and its ranks.

import { exportFrom, importInto } from "../../public/src/features/move/merge.ts";
import { captainOf, isOpen, PORTS, starsWon, TASKS } from "../../public/src/features/voyage/tasks.ts";
import { rankFor } from "../../public/src/game/ranks.ts";
import { fleetCells } from "../../public/src/game/sea.ts";
import { WORDS } from "../support/inputs.js";
import { expect, newTab, test } from "./support.js";

test("six ports have five tasks each, end in a duel with a captain, and are all worded", () => {
  expect(PORTS.map(({ tasks }) => tasks.map((task) => Boolean(captainOf(task))))).toEqual(
    Array(6).fill([false, false, false, false, true]),
  );
  const worded = (prefix) =>
    Object.keys(WORDS.en).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  expect(TASKS.map(({ id }) => id)).toEqual(worded("task."));
  expect(PORTS.map(({ id }) => id)).toEqual(worded("port."));
});

test("each star of a hunt or a duel takes fewer moves than the last, and three can be earned", () => {
  for (const { id, game, stars } of TASKS.filter(({ game }) => !game.puzzle)) {
    const { sea, budget = Infinity, wounded = 0 } = game.hunt ?? game.duel;
    expect(budget > stars[0] && stars[0] > stars[1] && stars[1] >= fleetCells(sea) - wounded, id).toBe(true);
  }
});

test("stars count only the player's own moves, and a defeat earns none", () => {
  const moves = (count) => Array.from({ length: 2 * count }, (_, index) => ({ by: index % 2 ? "guest" : "host" }));
  const stars = (count, winner = "host") =>
    starsWon({ game: { duel: {} }, stars: [12, 10] }, { winner, moves: moves(count) });
  expect([stars(10), stars(11), stars(12), stars(13), stars(5, "guest")]).toEqual([3, 2, 2, 1, 0]);
});

test("one star opens the next task, and no other", () => {
  const open = (records) => TASKS.filter((task) => isOpen(records, task)).length;
  expect([open([]), open(TASKS.slice(0, 5).map(({ id }) => ({ id, stars: 1 })))]).toEqual([1, 6]);
});

test("the first star makes a sailor, and an admiral needs fewer than all", () => {
  expect([0, 1, 9, 10, 69, 70, 90].map(rankFor)).toEqual([
    ...[undefined, "sailor", "sailor", "navigator", "commodore", "admiral", "admiral"],
  ]);
});

test("moving games keeps each task's best stars", (t) => {
  const { services } = newTab(t);
  const other = {
    voyage: {
      items: [
        { id: "sonar", stars: 3 },
        { id: "nuh", stars: 1 },
        { id: "salim", stars: 2 },
        { id: "pencil", stars: 99 },
      ],
    },
  };
  services.voyage.merge([
    { id: "sonar", stars: 1 },
    { id: "nuh", stars: 2 },
  ]);
  importInto(services, other);
  expect(exportFrom(services).voyage.items).toEqual([
    { id: "sonar", stars: 3 },
    { id: "nuh", stars: 2 },
    { id: "salim", stars: 2 },
  ]);
});
