// The people whom the player has finished games with. With no accounts, a name is all that says who is who.

import type { Mode, SeaName } from "../protocol.ts";
import { areLookalikes } from "./name.ts";

export interface GameResult {
  /** The room's code, and then more after a slash. */
  id: string;
  /** When it ended, in milliseconds since 1970. */
  at: number;
  /** Empty for a stranger, and for a player whom an organiser removed. */
  opponent: string;
  won: boolean;
  /** The player's hits, and the opponent's. */
  score: [number, number];
  terms: { mode: Mode; sea: SeaName; arsenal: boolean; clock: number | null };
  /** The player's skill, once the game has been reviewed. Null if they chose no shot. */
  skill?: number | null;
}

/** `games` are latest first, and `last` is the first of them. */
export type Rival = { last: GameResult; games: GameResult[] };

/** Takes results latest first, and gives the rival who was last played first. */
export function rivalsOf(results: GameResult[]) {
  const rivals: Rival[] = [];
  for (const result of results.filter(({ opponent }) => opponent)) {
    const rival = rivals.find(({ last }) => areLookalikes(last.opponent, result.opponent));
    if (rival) rival.games.push(result);
    else rivals.push({ last: result, games: [result] });
  }
  return rivals;
}
