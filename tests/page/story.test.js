// What is told of a win, and how the two players look.

import { cellsOf, rowsOf } from "../../public/src/game/grid.ts";
import { lookIn, lookOf } from "../../public/src/game/looks.ts";
import { storyOf } from "../../public/src/game/story.ts";
import { SEAS } from "../../public/src/protocol.ts";
import { afterShots, expect, FLEET, OVER, test, view } from "./support.js";

const SHIPS = FLEET.flatMap(cellsOf);
const WATER = rowsOf(SEAS.classic)
  .flat()
  .filter((cell) => !SHIPS.includes(cell));

/** The host's win after these shots in turn, where `x` is a hit. Hits sink the ships longest first. */
function storyAfter(host, guest, ending = "sunk") {
  const cells = (marks) => {
    const [ships, water] = [[...SHIPS], [...WATER]];
    return [...marks].map((mark) => (mark === "x" ? ships : water).shift());
  };
  const theirs = cells(guest.padEnd(host.length - 1, "."));
  const shots = cells(host).flatMap((cell, turn) => [`h${cell}`, ...(theirs[turn] ? [`g${theirs[turn]}`] : [])]);
  return storyOf(view(afterShots(shots, { ...OVER, ending, to_move: null })));
}

const x = (count) => "x".repeat(count);
/** 17 hits, never more than two in a row. */
const STEADY = `${"xx.".repeat(8)}x`;

for (const [host, guest, story] of [
  [`${x(4)}${".".repeat(8)}${x(13)}`, x(12), { kind: "comeback", own: 4, theirs: 12 }],
  [x(17), x(16), { kind: "narrow" }],
  [STEADY, "", { kind: "untouched" }],
  [`${x(7)}.${x(5)}.${x(5)}`, "..x", { kind: "run", count: 7 }],
  [STEADY, `.${x(2)}.${x(2)}`, { kind: "unsunk" }],
  [STEADY, "x.".repeat(6), { kind: "unbeaten" }],
  [`.${STEADY}`, "x..".repeat(6), { kind: "afloat", count: 4 }],
  [`..${STEADY}`, `xx${"..x".repeat(4)}`, { kind: "comeback", own: 0, theirs: 2 }],
])
  test(`the story of a win: ${JSON.stringify(story)}`, () => expect(storyAfter(host, guest)).toEqual(story));

test("a win by resignation tells of a lead only if there was one", () => {
  expect(storyAfter("xxx", "x", "resigned")).toEqual({ kind: "lead", own: 3, theirs: 1 });
  expect(storyAfter("x.....", x(5), "resigned")).toBeNull();
  expect(storyAfter("", "", "resigned")).toBeNull();
});

test("a hunt has no story, won or lost, since nobody fires back", () => {
  const hits = SHIPS.map((cell) => `h${cell}`);
  expect(storyOf(view(afterShots(hits, { ...OVER, ending: "sunk", to_move: null })))).toBeNull();
  expect(
    storyOf(view(afterShots(hits.slice(1), { ...OVER, ending: "sunk", winner: "guest", to_move: null }))),
  ).toBeNull();
});

test("two players never share a creature or a colour, and a host's look does not depend on the guest", () => {
  const names = ["سارة", "Omar", ...Array.from({ length: 40 }, (_, number) => `Captain ${number}`)];
  const guests = [...names.map((name) => ({ name })), ...["easy", "medium", "hard"].map((bot) => ({ bot }))];
  for (const name of names)
    for (const guest of guests) {
      const room = view({ host: { name }, guest });
      const [hosts, theirs] = [lookIn(room, "host"), lookIn(room, "guest")];
      expect([hosts.creature === theirs.creature, hosts.colour === theirs.colour]).toEqual([false, false]);
      expect(hosts).toEqual(lookIn(view({ host: { name }, guest: null }), "host"));
    }
});

test("a stranger is the creature of their name, and a party's player keeps their badge", () => {
  const strangers = view({ arranged: "queue", host: { name: "Shark" }, guest: { name: "Falcon" } });
  expect(["host", "guest"].map((seat) => lookIn(strangers, seat).creature)).toEqual(["🦈", "🦅"]);
  const match = view({ host: { badge: 0 }, guest: { badge: 16 } });
  expect([lookIn(match, "host"), lookIn(match, "guest")]).toEqual([lookOf(0), lookOf(16)]);
});
