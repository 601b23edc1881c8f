// "Move my games": what the file carries, how it merges, and what is refused.

import { MAX_ARCHIVE_BYTES, readArchive, writeArchive } from "../../public/src/features/move/archive.ts";
import { exportFrom, importInto } from "../../public/src/features/move/merge.ts";
import { Mover } from "../../public/src/features/move/mover.ts";
import { recordGame, withSpaceFromReviews } from "../../public/src/storage/history.ts";
import { table } from "../support/inputs.js";
import { afterTurns, expect, fakeStore, newTab, OVER, test, view } from "./support.js";

/** A browser whose every stored thing is marked with `digit`. */
function usedBrowser(t, digit) {
  const tab = newTab(t);
  const { seats, passes, days, records, games, browser } = tab.services;
  const code = `${digit}`.repeat(6);
  seats.remember({ code, token: `${digit}`.repeat(32), seat: "host", name: "Sara" });
  passes.remember(code, `${digit}`.repeat(16));
  for (const id of ["2026-12-01", `2026-12-1${digit}`]) days.put({ id, shots: 40 + digit, par: 40 });
  records.put({
    id: "easy",
    won: digit,
    lost: 0,
    counted: Array.from({ length: digit }, (_, round) => `${code}/${round}`),
  });
  games.put({ id: `practice-${digit}`, row: "{}", seenAt: 1 });
  recordGame(tab.services, view(afterTurns([["host", "A1"]], { ...OVER, code })), digit);
  browser.write("name", `Player of ${digit}`);
  browser.write("gender", "female");
  browser.write("arabicColumns", true);
  return tab;
}

const archiveOf = ({ services }) => writeArchive(exportFrom(services));

function importText({ page, services }, text) {
  const mover = new Mover(page, services);
  mover.importText(text);
  return mover.outcome.phrase[0];
}

test("an empty browser gets everything but the setting for notices", (t) => {
  const [from, to] = [usedBrowser(t, 1), newTab(t)];
  const stored = { ...from.local.texts };
  from.local.write("notices", true);
  expect(importText(to, archiveOf(from))).toBe("move.done");
  expect(to.local.texts).toEqual({ ...stored, "sufun:firstVisit": expect.any(String) });
});

test("importing adds to what is here, replaces none of it, and changes nothing a second time", (t) => {
  const [from, to] = [usedBrowser(t, 1), usedBrowser(t, 2)];
  from.local.write("sound", false);
  importText(to, archiveOf(from));
  const { seats, passes, days, records, games, results, reviews, browser } = to.services;
  expect([seats, passes, games, results, reviews].map(({ all }) => all.length)).toEqual([2, 2, 2, 2, 2]);
  expect([days.all.length, days.find("2026-12-01").shots, records.find("easy").won]).toEqual([3, 42, 3]);
  expect([browser.read("name"), browser.read("sound")]).toEqual(["Player of 2", false]);
  const once = { ...to.local.texts };
  expect([from, to].map((browser) => importText(to, archiveOf(browser)))).toEqual([
    "move.nothingNew",
    "move.nothingNew",
  ]);
  expect(to.local.texts).toEqual(once);
});

test("a file that is empty, damaged, huge or later is refused, and changes nothing", (t) => {
  const [text, to] = [archiveOf(usedBrowser(t, 1)), usedBrowser(t, 2)];
  const before = { ...to.local.texts };
  for (const [given, fault] of [
    [" \n", "empty"],
    ...[text.slice(0, -9), text.replace("Sara", "Sera"), "null", "[]", '{"sufun":1}', "hello"].map((bad) => [
      bad,
      "damaged",
    ]),
    [text.padEnd(MAX_ARCHIVE_BYTES + 1), "huge"],
    [text.replace('"sufun":2', '"sufun":3'), "later"],
  ])
    expect(importText(to, given)).toBe(`move.${fault}`);
  expect(to.local.texts).toEqual(before);
});

test("a seat whose code could lead a request elsewhere is left out", (t) => {
  const to = newTab(t);
  importText(to, writeArchive({ seats: [{ code: "../stats", token: "a".repeat(32), name: "", seenAt: 1 }], days: 7 }));
  expect(to.services.seats.all).toEqual([]);
});

test("at any size of storage, an import brings every seat and result, or changes nothing", (t) => {
  const [text, { texts }] = [archiveOf(usedBrowser(t, 1)), usedBrowser(t, 2).local];
  const outcomes = new Set();
  for (let spare = 0; spare < 2000; spare += 50) {
    const disk = Object.assign(fakeStore({ ...texts }), { capacity: Object.values(texts).join("").length + spare });
    const to = newTab(t, { local: withSpaceFromReviews(disk) });
    const outcome = importText(to, text);
    if (outcome === "move.full") expect(disk.texts).toEqual(texts);
    else expect([to.services.seats.all.length, to.services.results.all.length]).toEqual([2, 2]);
    outcomes.add(outcome);
  }
  expect([...outcomes]).toEqual(["move.full", "move.done"]);
});

test("a file of format 1 opens whole", (t) => {
  const [{ archive, localStorage }] = table("fixtures/browser-format-12");
  const to = newTab(t);
  expect(importText(to, archive)).toBe("move.done");
  for (const key of Object.keys(readArchive(archive)))
    expect(to.local.texts[`sufun:${key}`]).toBe(localStorage[`sufun:${key}`]);
  expect(to.services.reviews.all).toHaveLength(1);
});

test("a result within the streak wins over a late one, and a game that was played over one that was only opened", (t) => {
  const { services } = newTab(t);
  const game = (shots) => ({ id: "voyage-sonar", row: `${shots}`, seenAt: 1, card: { names: [], shots, hits: 0 } });
  const onTime = { id: "2026-12-31", stars: 1, seconds: 300 };
  services.puzzles.put({ ...onTime, stars: 3, late: true });
  services.games.put(game(0));
  importInto(services, { puzzles: { items: [onTime] }, local: { items: [game(4)] } });
  expect([services.puzzles.all, services.games.all]).toEqual([[onTime], [game(4)]]);
});
