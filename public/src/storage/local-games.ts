// What the browser keeps of play that the server knows nothing of. These are stored formats.
/** @import { Level } from "../protocol.ts" */
/** @import { Memory } from "./stores.ts" */
/** @import { DayResult } from "../game/days.ts" */
/** @import { View } from "../game/decode.ts" */
import { newToken } from "../browser/random.ts";
import { Shelf } from "./stored-list.ts";

const LOCAL_KINDS = /** @type {const} */ (["practice", "pair", "daily"]);
/** Of the finished games of a kind, and again of the unfinished. */
const MOST_OF_A_KIND = 10;
/** A result is heard again whenever its room is opened, until the next round or the room's expiry. */
const ROUNDS_REMEMBERED = 100;

/** @typedef {(typeof LOCAL_KINDS)[number]} LocalKind */

/**
 * @typedef {object} LocalGame
 * @property {string} id its kind, a hyphen, and its date or random digits
 * @property {string} row the room, as the engine gave it
 * @property {number} seenAt
 * @property {{ level: Level | "unknown" | null, names: string[], shots: number, hits: number, over: boolean }} [card]
 *   what home says of it, with no engine to ask
 * @property {number} [par]
 * @property {boolean} [dismissed]
 * @property {Record<string, unknown>} [kept] what a tab would keep of a room, such as a half-placed fleet
 */

/** @typedef {{ id: string, won: number, lost: number, counted: string[] }} LevelRecord its `id` is the level */
/** @typedef {ReturnType<typeof openShelves>} Shelves */

/** @param {string} id */
export const kindOf = (id) => LOCAL_KINDS.find((kind) => id.startsWith(`${kind}-`));

/** @param {string} day */
export const dailyId = (day) => `daily-${day}`;

/** @param {string} id a daily sea's */
export const dayOf = (id) => id.slice(dailyId("").length);

/** For a room's code, or a local game's id. @param {string} code */
export const addressOf = (code) => (kindOf(code) ? `/local/${code}` : `/r/${code}`);

/** @param {LocalGame[]} games */
function latestOfEachKind(games) {
  /** @type {Record<string, number>} */
  const counts = {};
  return games.filter(({ id, card }) => {
    const group = `${kindOf(id)} ${Boolean(card?.over)}`;
    counts[group] = (counts[group] ?? 0) + 1;
    return counts[group] <= MOST_OF_A_KIND;
  });
}

/** @param {unknown[]} values */
const areCounts = (...values) => values.every(Number.isInteger);

/** @param {any} card */
const isCard = (card) =>
  Array.isArray(card.names) &&
  card.names.every((/** @type {unknown} */ name) => typeof name === "string") &&
  areCounts(card.shots, card.hits);

/** @param {{ memory: Memory, tab: Memory }} storage */
export const openShelves = (storage) => ({
  /** @type {Shelf<LocalGame>} */
  games: new Shelf(
    "local",
    storage,
    ({ row, card }) => typeof row === "string" && (!card || isCard(card)),
    latestOfEachKind,
  ),
  /** @type {Shelf<DayResult>} */
  days: new Shelf("days", storage, ({ shots, par }) => areCounts(shots, par)),
  /** @type {Shelf<LevelRecord>} */
  records: new Shelf("record", storage, ({ won, lost, counted }) => areCounts(won, lost) && Array.isArray(counted)),
});

/** Gives its id. @param {Shelves["games"]} games @param {LocalKind} kind @param {string} row */
export function addGame(games, kind, row) {
  const id = `${kind}-${newToken().slice(0, 8)}`;
  games.put({ id, row, seenAt: Date.now() });
  return id;
}

/** Lets a game stand in for a tab's storage, so that it all outlasts a closed browser. @param {Shelves["games"]} games @param {string} id @returns {Memory} */
export const memoryOf = (games, id) => ({
  read: (key) => games.find(id)?.kept?.[key],
  write: (key, value) => games.amend(id, { kept: { ...games.find(id)?.kept, [key]: value } }),
});

/** Counts a finished round against the computer, once. @param {Shelves["records"]} records @param {string} code @param {View} view */
export function countResult(records, code, { you, guest, winner, round }) {
  if (!you || !winner || !guest?.bot) return;
  const record = records.find(guest.bot) ?? { id: guest.bot, won: 0, lost: 0, counted: [] };
  const name = `${code}/${round}`;
  const outcome = winner === you ? "won" : "lost";
  if (record.counted.includes(name)) return;
  const counted = [name, ...record.counted].slice(0, ROUNDS_REMEMBERED);
  records.put({ ...record, [outcome]: record[outcome] + 1, counted });
}
