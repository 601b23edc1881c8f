// Which day's game an address opens.

import { daysAround, today } from "../../game/days.ts";
import { DAY_MS } from "../../protocol.ts";
import { dailyId, dayOf, isBegun, isOpenTry, type LocalLists } from "../../storage/local-games.ts";

const FIRST_DAY = "2026-01-01";

/** The first day's is 1. */
export const numberOf = (day: string) => 1 + (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY_MS;

const hasPuzzle = (day: string) =>
  day === today() || (day < today() && numberOf(day) >= 1 && new Date(day).toISOString().slice(0, 10) === day);

/** The game that `/daily` opens. A try that was under way at midnight comes first, until today's is begun. */
export function dailyToPlay(games: LocalLists["games"]) {
  const todays = dailyId(today());
  const begun = daysAround(today())
    .map(dailyId)
    .find((id) => isOpenTry(games.find(id)));
  return begun && !isBegun(games.find(todays)) ? begun : todays;
}

/** Stores a day's puzzle, unless its game is begun. A plain hunt that was only looked at gives way to it. */
export function prepare(games: LocalLists["games"], id: string) {
  const [day, game] = [dayOf(id), games.find(id)];
  if (!hasPuzzle(day) || isBegun(game)) return;
  const unmade = { id, row: "", setup: { daily: { day } }, seenAt: Date.now() };
  games.put({ ...(game?.clues ? game : unmade), late: day !== today() });
}
