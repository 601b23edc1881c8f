// Merges one browser's storage into another's. Exporting merges into an empty store, and importing merges out of one.

import type { Services } from "../../ports/services.ts";
import { openHistory } from "../../storage/history.ts";
import { isBegun, type LevelRecord, openLocalLists } from "../../storage/local-games.ts";
import { Passes } from "../../storage/passes.ts";
import { NULL_STORE, SavedSeats } from "../../storage/saved-seats.ts";
import { SETTING_SWITCHES } from "../../storage/settings.ts";
import type { KeyValueStore } from "../../storage/stores.ts";
import type { Stored } from "./archive.ts";

/** Notices belong to one browser, so that setting stays behind. */
const SETTINGS = ["name", "gender", "language", ...SETTING_SWITCHES];

const storeOf = (stored: Stored): KeyValueStore => ({
  read: (key) => stored[key],
  write: (key, value) => Object.assign(stored, { [key]: value }),
});

function listsIn(browser: KeyValueStore, tab = NULL_STORE) {
  const stores = { browser, tab };
  return {
    browser,
    seats: new SavedSeats(browser),
    passes: new Passes(browser, tab),
    ...openLocalLists(stores),
    ...openHistory(stores),
  };
}

type Lists = ReturnType<typeof listsIn>;

/** Adds two records only if they surely share no round, so that importing twice counts nothing twice. */
function combineRecords(own: LevelRecord, other: LevelRecord): LevelRecord {
  const listsEveryRound = own.counted.length >= own.won + own.lost;
  const areApart = listsEveryRound && !other.counted.some((round) => own.counted.includes(round));
  const total = (count: "won" | "lost") => (areApart ? own[count] + other[count] : Math.max(own[count], other[count]));
  return { ...own, won: total("won"), lost: total("lost"), counted: [...new Set([...own.counted, ...other.counted])] };
}

/** Where both have something, `into` keeps its own, unless that would lose play. Returns whether all could be stored, but for reviews. */
function merge(into: Lists, from: Lists) {
  const isNew = (key: string) => into.browser.read(key) === undefined && from.browser.read(key) !== undefined;
  const stored =
    into.seats.merge(from.seats.all) &&
    into.passes.merge(from.passes.all) &&
    into.results.merge(from.results.all) &&
    into.days.merge(from.days.all) &&
    into.records.merge(from.records.all, combineRecords) &&
    into.puzzles.merge(from.puzzles.all, (own, other) => (own.late && !other.late ? other : own)) &&
    into.voyage.merge(from.voyage.all, (own, other) => (other.stars > own.stars ? other : own)) &&
    into.games.merge(from.games.all, (own, other) => (isBegun(other) && !isBegun(own) ? other : own)) &&
    SETTINGS.filter(isNew).every((key) => into.browser.write(key, from.browser.read(key)));
  if (stored) into.reviews.merge(from.reviews.all);
  return stored;
}

type Storage = Pick<Services, "browser" | "tab">;

export function exportFrom({ browser, tab }: Storage) {
  const stored: Stored = {};
  merge(listsIn(storeOf(stored)), listsIn(browser, tab));
  return stored;
}

/** What the player would call their games: open ones, finished ones and daily results. */
export function countGames({ browser, tab }: Storage) {
  const { seats, games, results, days, puzzles } = listsIn(browser, tab);
  const open = seats.all.filter(({ over }) => !over).length + games.all.filter(({ card }) => card && !card.over).length;
  return { open, finished: results.all.length, days: days.all.length + puzzles.all.length };
}

/** Returns whether it worked. If storage is full, it puts back all that it changed. */
export function importInto({ browser }: Storage, stored: Stored) {
  // Reviews give way to any other write, and are the last to be put back.
  const before = new Map([["reviews", browser.read("reviews")]]);
  function write(key: string, value: unknown) {
    if (!before.has(key)) before.set(key, browser.read(key));
    return browser.write(key, value);
  }
  if (merge(listsIn({ read: browser.read, write }), listsIn(storeOf(stored)))) return true;
  for (const [key, value] of [...before].reverse()) browser.write(key, value);
  return false;
}
