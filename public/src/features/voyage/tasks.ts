// The voyage's ports and tasks, which ports.json lists, and what a player's stars open.

import { movesBy } from "../../game/moves.ts";
import type { View } from "../../game/view.ts";
import type { Key } from "../../i18n/words.ts";
import type { TaskGame } from "../../protocol.ts";
import type { TaskRecord } from "../../storage/local-games.ts";
import { starsFor } from "../puzzle/index.ts";
import type { Guide } from "./guides.ts";
import listed from "./ports.json" with { type: "json" };

/** What follows `prefix` in the keys of the page's strings. */
type Worded<Prefix extends string, Each = Key> = Each extends `${Prefix}.${infer Id}` ? Id : never;

interface ListedTask {
  /** Progress is stored under it, so it must never change. */
  id: Worded<"task">;
  game: TaskGame;
  /** The most moves for two stars, and for three. A puzzle has the daily one's. */
  stars?: number[];
  guide?: Guide;
}

/** `at` is a longitude and a latitude. */
type ListedPort = { id: Worded<"port">; at: number[]; tasks: ListedTask[] };
/** `number` counts from 1 in each port. */
export type Task = ListedTask & { port: ListedPort["id"]; number: number };
export type Port = Omit<ListedPort, "tasks"> & { tasks: Task[] };

export const PORTS: Port[] = (listed as ListedPort[]).map((port) => ({
  ...port,
  tasks: port.tasks.map((task, index) => ({ ...task, port: port.id, number: index + 1 })),
}));

export const TASKS = PORTS.flatMap(({ tasks }) => tasks);

/** The id of a task's game on the device. */
export const gameIdOf = ({ id }: Task) => `voyage-${id}`;

export const captainOf = ({ game }: Task) => ("duel" in game ? game.duel.captain : undefined);

export const taskAfter = (task: Task): Task | undefined => TASKS[TASKS.indexOf(task) + 1];

export const starsOf = (records: TaskRecord[], { id }: Task) => records.find((record) => record.id === id)?.stars ?? 0;

export function isOpen(records: TaskRecord[], task: Task) {
  const before = TASKS[TASKS.indexOf(task) - 1];
  return !before || starsOf(records, before) > 0 || starsOf(records, task) > 0;
}

/** Leaves out the hits that a hunt starts with. */
export const movesMade = ({ game }: Task, view: View) =>
  movesBy(view, "host").length - (("hunt" in game && game.hunt.wounded) || 0);

/** The stars of a finished hunt or duel. */
export const starsWon = (task: Task, view: View) =>
  view.winner === "host" ? starsFor(movesMade(task, view), task.stars ?? []) : 0;
