// Fleets, codes and playback.

import { readCode } from "../../public/src/game/code.ts";
import { tryRotate } from "../../public/src/game/draft.ts";
import { fleetFault, randomFleet } from "../../public/src/game/fleet.ts";
import { cellsOf } from "../../public/src/game/grid.ts";
import { nextFrame } from "../../public/src/game/playback.ts";
import { SEAS } from "../../public/src/protocol.ts";
import { seededRandom } from "../../scripts/harness/random.js";
import { table } from "../support/inputs.js";
import { expect, test, view } from "./support.js";

test("the page judges fleets as the table says", () => {
  for (const { fleet, fault, why } of table("cases/fleets")) expect(fleetFault(SEAS.classic, fleet), why).toBe(fault);
});

test("random fleets are legal, and are drawn whole: 7.49% of draws stand", () => {
  const random = seededRandom(1);
  let numbers = 0;
  const counted = () => ++numbers && random();
  const fleets = Array.from({ length: 3000 }, () => randomFleet(SEAS.classic, counted));
  expect(fleets.filter((fleet) => fleetFault(SEAS.classic, fleet))).toEqual([]);
  expect(new Set(fleets.flat().flatMap(cellsOf)).size).toBe(100);
  expect(fleets.length / (numbers / 15)).toBeCloseTo(0.0749, 2);
});

test("a ship turned at the edge stays on the board, and one with no room is refused", () => {
  expect(tryRotate(SEAS.classic, { ships: ["F10-J10"] }, "F10")).toMatchObject({ ship: "F6-F10", fault: null });
  expect(tryRotate(SEAS.classic, { ships: ["A1-E1", "A3-D3"] }, "A1")).toMatchObject({ fault: "overlap" });
});

test("codes are read as the table says", () => {
  for (const { typed, code, why } of table("cases/codes")) expect(readCode(typed).code ?? null, why).toBe(code);
});

test("a code is read in the digits of every script", () => {
  for (const numberingSystem of Intl.supportedValuesOf("numberingSystem")) {
    const typed = new Intl.NumberFormat("en", { numberingSystem }).format(90482715);
    if (/\p{Nd}/u.test(typed)) expect(readCode(typed), numberingSystem).toEqual({ code: "90482715" });
  }
});

test("a code is read however it was spaced or pasted", () => {
  for (const typed of [
    "482\u00a0913",
    "482\u2013913",
    "482\u2212913",
    "48\u200b29\u206013\ufeff",
    "482ـ913",
    "4️⃣8️⃣2️⃣9️⃣1️⃣3️⃣",
    "«482913».",
    "رمز الغرفة: ٤٨٢٩١٣",
    "Room code 482 913",
    "192.168.1.20:8787/r/482913",
    "HTTPS://PLAY.EXAMPLE/R/482913",
    "(https://play.example/r/482913).",
    "https://play.example/r/482913#seat=12345678901234567890123456789012",
    "https://out.example/?u=https%3A%2F%2Fplay.example%2Fr%2F482913&h=7654321",
    "[25/12/2026, 10:15] Sara: https://play.example/r/482913 https://play.example/r/482913",
  ]) {
    expect(readCode(typed), typed).toEqual({ code: "482913" });
  }
});

test("what is no code is given its cause", () => {
  for (const [typed, fault] of [
    [" \u200f", "empty"],
    ["48291", "short"],
    ["https://play.example/r/482", "short"],
    ["123456789", "long"],
    ["048291", "zero"],
    ["4829l3", "letters"],
    ["https://play.example/", "letters"],
    ["482913 or 482914", "several"],
    ["a.example/r/482913 a.example/r/777777", "several"],
  ]) {
    expect(readCode(typed), typed).toEqual({ fault });
  }
});

test("the computer's winning shots play out with no hint of the result", () => {
  const start = { phase: "battle", mode: "streak", to_move: "host", guest: { bot: "hard" } };
  const won = { shots: ["A1", "B1"], hits: ["A1", "B1"], sunk: ["A1-B1"], wins: 1, shown: ["C3-D3"], rematch: true };
  const ending = { phase: "over", to_move: null, winner: "guest", ending: "sunk", order: "hgg" };
  const [shown, latest] = [
    view(start),
    view({ ...start, ...ending, host: { shots: ["J10"] }, guest: { bot: "hard", ...won } }),
  ];
  const frames = [];
  for (let frame = nextFrame(shown, latest); frame !== latest; frame = nextFrame(frame, latest)) frames.push(frame);
  expect(frames.map(({ guest }) => [guest.shots.length, guest.sunk.length])).toEqual([
    [0, 0],
    [1, 0],
    [2, 1],
  ]);
  for (const frame of frames)
    expect(frame).toMatchObject({ winner: null, guest: { wins: 0, shown: null, rematch: false } });
});
