// The games on the device, the daily results, the voyage's stars and the record against the computer. These are stored formats.

import { newToken } from "../browser/random.ts";
import { localAddress, roomAddress } from "../game/address.ts";
import { daysAfter, type HuntResult, type PuzzleResult, streakOn, today } from "../game/days.ts";
import type { View } from "../game/view.ts";
import type { Cell, EngineRequest, Level, PuzzleClues, Step } from "../protocol.ts";
import { StoredList } from "./stored-list.ts";
import type { KeyValueStore, Unchecked } from "./stores.ts";

const LOCAL_KINDS = ["practice", "pair", "daily", "voyage"] as const;
/** The limit for each kind, counted separately for finished and unfinished games. */
const MAX_PER_KIND = 10;
/** A result arrives again whenever its room is opened, so counted rounds are remembered. */
const MAX_COUNTED_ROUNDS = 100;

type LocalKind = (typeof LOCAL_KINDS)[number];

export interface LocalGame {
  /** Its kind, a hyphen, and its date, its task or random digits. */
  id: string;
  /** The stored room, as the engine wrote it. It is empty while there is a `setup`. */
  row: string;
  /** The request that will make the game, until the engine has loaded and done so. */
  setup?: EngineRequest;
  seenAt: number;
  /** What home shows of the game, so that home needs no engine. */
  card?: { level: Level | null; names: string[]; shots: number; hits: number; fleetCells?: number; over: boolean };
  /** Only a day that was begun as a plain hunt has one. */
  par?: number;
  /** Only a puzzle has these. */
  clues?: PuzzleClues;
  notes?: PuzzleNotes;
  /** A past day's puzzle, which is outside the streak. */
  late?: boolean;
  dismissed?: boolean;
  /** What a tab would keep of a room, such as a half-placed fleet. */
  kept?: Record<string, unknown>;
}

/** What a player adds to a puzzle. `hint` is the latest, with the turn in which it was given. */
export type PuzzleNotes = { pencilled: Cell[]; hints: number; seconds: number; hint?: Step & { turn: number } };
/** `id` is a task of the voyage. */
export type TaskRecord = { id: string; stars: number };
/** `id` is the computer's level. */
export type LevelRecord = { id: string; won: number; lost: number; counted: string[] };
export type LocalLists = ReturnType<typeof openLocalLists>;

export const kindOf = (id: string) => LOCAL_KINDS.find((kind) => id.startsWith(`${kind}-`));

export const dailyId = (day: string) => `daily-${day}`;

export const dayOf = (id: string) => id.slice(dailyId("").length);

/** The address of a room's code, or of a local game's id. */
export const addressOf = (code: string) => (kindOf(code) ? localAddress(code) : roomAddress(code));

/** Whether the player has done more than look. */
export const isBegun = ({ card, notes }: Partial<LocalGame> = {}) =>
  Boolean(card?.shots || notes?.pencilled.length || notes?.hints);

/** Whether a day's game is under way, and was begun on its day. */
export const isOpenTry = (game?: LocalGame) => isBegun(game) && !game?.card?.over && !game?.late;

/** `done` is whether today has been played. Yesterday's try keeps the streak for as long as it can be finished. */
export function dailyStatus({ days, puzzles, games }: Pick<LocalLists, "days" | "puzzles" | "games">) {
  const [day, yesterday] = [today(), daysAfter(today(), -1)];
  const played = [...days.all, ...puzzles.all].filter(({ late }) => !late).map(({ id }) => id);
  const finishable = isOpenTry(games.find(dailyId(yesterday))) ? yesterday : undefined;
  return { done: played.includes(day), streak: streakOn(played, day, finishable) };
}

export const voyageStars = ({ voyage }: Pick<LocalLists, "voyage">) =>
  voyage.all.reduce((sum, { stars }) => sum + stars, 0);

function latestOfEachKind(games: LocalGame[]) {
  const counts: Record<string, number> = {};
  return games.filter((game) => {
    const { id, card, setup, clues, late } = game;
    // A task has only one game at a time.
    if (kindOf(id) === "voyage") return true;
    // Games that never started must not push out real ones, nor past days the one that holds the streak.
    const group = `${kindOf(id)} ${Boolean(late)} ${setup || (clues && !isBegun(game)) ? "unstarted" : Boolean(card?.over)}`;
    counts[group] = (counts[group] ?? 0) + 1;
    return counts[group] <= MAX_PER_KIND;
  });
}

export const areCounts = (...values: unknown[]) => values.every(Number.isInteger);

const isCard = (card: Unchecked) =>
  Array.isArray(card.names) &&
  card.names.every((name: unknown) => typeof name === "string") &&
  areCounts(card.shots, card.hits);

const isPuzzle = ({ clues, notes }: Unchecked) =>
  [clues.rows, clues.columns, notes?.pencilled ?? []].every(Array.isArray) && areCounts(clues.given);

const isStars = (stars: unknown) => stars === 1 || stars === 2 || stars === 3;

export const openLocalLists = (storage: { browser: KeyValueStore; tab: KeyValueStore }) => ({
  games: new StoredList<LocalGame>(
    "local",
    storage,
    (game) => typeof game.row === "string" && (!game.card || isCard(game.card)) && (!game.clues || isPuzzle(game)),
    latestOfEachKind,
  ),
  days: new StoredList<HuntResult>("days", storage, ({ shots, par }) => areCounts(shots, par)),
  puzzles: new StoredList<PuzzleResult>(
    "puzzles",
    storage,
    ({ stars, seconds }) => isStars(stars) && areCounts(seconds),
  ),
  voyage: new StoredList<TaskRecord>("voyage", storage, ({ stars }) => isStars(stars)),
  records: new StoredList<LevelRecord>(
    "record",
    storage,
    ({ won, lost, counted }) => areCounts(won, lost) && Array.isArray(counted),
  ),
});

/** Returns the new game's id. */
export function addGame(games: LocalLists["games"], kind: LocalKind, game: Pick<LocalGame, "row" | "setup">) {
  const id = `${kind}-${newToken().slice(0, 8)}`;
  games.put({ id, ...game, seenAt: Date.now() });
  return id;
}

/** A store inside a game's record. It replaces the tab's storage, so that its contents survive a closed browser. */
export const storeInGame = (games: LocalLists["games"], id: string): KeyValueStore => ({
  read: (key) => games.find(id)?.kept?.[key],
  write: (key, value) => games.update(id, { kept: { ...games.find(id)?.kept, [key]: value } }),
});

/** Counts a finished round against the computer, once. */
export function countResult(records: LocalLists["records"], code: string, { you, guest, winner, round }: View) {
  if (!you || !winner || !guest?.bot) return;
  const record = records.find(guest.bot) ?? { id: guest.bot, won: 0, lost: 0, counted: [] };
  const name = `${code}/${round}`;
  const outcome = winner === you ? "won" : "lost";
  if (record.counted.includes(name)) return;
  const counted = [name, ...record.counted].slice(0, MAX_COUNTED_ROUNDS);
  records.put({ ...record, [outcome]: record[outcome] + 1, counted });
}
