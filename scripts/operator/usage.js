// Turns the daily counts into the table that `npm run stats` prints.

/** @typedef {Record<string, number>} Counts by `kind.event` */
/** @import { StatsBody as Stats } from "../../public/src/protocol.ts" */

const DAY_MS = 24 * 60 * 60 * 1000;
const DAYS_SHOWN = 28;
const BAR_WIDTH = 12;
const KINDS = {
  friend: "With a friend",
  computer: "With the computer",
  stranger: "With a stranger",
  match: "In a party",
};
const EVENTS = ["made", "joined", "finished", "rematches"];

/** The limit that the free plan meets first. It and these costs are from docs/performance.md. */
const FREE_ROWS_A_DAY = 100_000;
/** @type {Record<string, number>} */
const ROWS_A_GAME = { friend: 98, computer: 53, stranger: 120, match: 126 };
const ROWS_UNPLAYED = 4;
/** The counts do not say how long a raid was, so each is taken to last 20 minutes. @type {Counts} */
const ROWS_A_COUNT = {
  "queue.nobody": ROWS_UNPLAYED,
  "gathering.made": ROWS_UNPLAYED,
  "raid.players": 250,
  "challenge.made": ROWS_UNPLAYED,
  "challenge.hunts": 30,
};

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** @param {Counts[]} days @param {string[]} kinds @param {string} event */
const total = (days, kinds, event) =>
  sum(days.flatMap((counts) => kinds.map((kind) => counts[`${kind}.${event}`] ?? 0)));

/** A game that was left counts as half, and a rematch as a whole one. @param {Counts} counts */
export function rowsWritten(counts) {
  const ofKinds = Object.entries(ROWS_A_GAME).map(([kind, rows]) => {
    const [made = 0, joined = 0, finished = 0, rematches = 0] = EVENTS.map((event) => total([counts], [kind], event));
    const games = finished + rematches + Math.max(joined - finished, 0) / 2;
    return games * rows + Math.max(made - joined, 0) * ROWS_UNPLAYED;
  });
  return sum([...ofKinds, ...Object.entries(ROWS_A_COUNT).map(([name, rows]) => (counts[name] ?? 0) * rows)]);
}

/** @param {number} rows */
function shareOfPlan(rows) {
  const percent = (100 * rows) / FREE_ROWS_A_DAY;
  return percent > 0 && percent < 0.1 ? "<0.1%" : `${percent.toFixed(1)}%`;
}

/** In eighths of a character, so that the smallest count shows. @param {number} count @param {number} most */
function bar(count, most) {
  const eighths = count && Math.ceil((count / most) * BAR_WIDTH * 8);
  return "█".repeat(eighths / 8) + " ▏▎▍▌▋▊▉".charAt(eighths % 8).trim();
}

/** The first column and the bars are set to the left. @param {(string | number)[][]} rows */
function table(rows) {
  const width = (/** @type {number} */ column) => Math.max(...rows.map((row) => String(row[column] ?? "").length));
  const isText = (/** @type {number} */ column) => column === 0 || rows[0]?.[column] === "";
  const line = (/** @type {(string | number)[]} */ row) =>
    row.map((cell, column) => String(cell)[isText(column) ? "padEnd" : "padStart"](width(column))).join("  ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}

/** @param {Stats} stats */
export function report({ today, days }) {
  const counted = Object.keys(days).map(Number);
  if (!counted.length) return "Counting is on, and nobody has played yet.";
  const first = Math.min(today, Math.max(today - DAYS_SHOWN + 1, Math.min(...counted)));
  const shown = Array.from({ length: today - first + 1 }, (_, index) => days[first + index] ?? {});
  const kinds = Object.keys(KINDS);
  const most = Math.max(...shown.map((counts) => total([counts], kinds, "made")));
  const byDay = shown.map((counts, index) => {
    const [made = 0, ...rest] = EVENTS.map((event) => total([counts], kinds, event));
    const date = new Date((first + index) * DAY_MS).toISOString().slice(0, 10);
    return [date, made, bar(made, most), ...rest, shareOfPlan(rowsWritten(counts))];
  });
  const byKind = Object.entries(KINDS).map(([kind, name]) => [
    name,
    ...EVENTS.map((event) => total(shown, [kind], event)),
  ]);
  const others = [
    `Parties: ${total(shown, ["gathering"], "made")}`,
    `Raids: ${total(shown, ["raid"], "started")} started, ${total(shown, ["raid"], "finished")} finished`,
    `Players in finished raids: ${total(shown, ["raid"], "players")}`,
    `Challenges: ${total(shown, ["challenge"], "made")}`,
    `Finished hunts in challenges: ${total(shown, ["challenge"], "hunts")}`,
    `Waits for a stranger that found nobody: ${total(shown, ["queue"], "nobody")}`,
  ];
  return [
    table([["Day (UTC)", "Rooms", "", "Joined", "Finished", "Rematches", "Free plan"], ...byDay]),
    table([["In those days", "Rooms", "Joined", "Finished", "Rematches"], ...byKind]),
    others.join("\n"),
    `"Free plan" is an estimate, of the ${FREE_ROWS_A_DAY.toLocaleString("en")} rows that it may write a day.\nA friend counts as joined when the game ends, the friend leaves or the room expires.`,
  ].join("\n\n");
}
