// Every finished game with a person: its result, and for the latest games what a review needs. These are stored formats.

import type { GameResult } from "../game/rivals.ts";
import { seaName } from "../game/sea.ts";
import { betweenPeople, hasNoResult, ownSide, withStranger } from "../game/seats.ts";
import { opponentOf, type Side, type View } from "../game/view.ts";
import { areCounts } from "./local-games.ts";
import { StoredList } from "./stored-list.ts";
import type { KeyValueStore, Unchecked } from "./stores.ts";

const REVIEWS = "reviews";
/** At about 200 bytes and 3 KB each, both lists together take a fifth of what a browser allows. */
const [MAX_RESULTS, MAX_REVIEWS] = [2000, 200];

type SavedSide = Pick<Side, "name" | "hits" | "sunk" | "shown" | "clock_shots">;

/** A game as its player last saw it. Its `id` and `at` are its result's. */
export interface SavedReview extends Pick<View, "sea" | "arsenal" | "you" | "fleet" | "moves"> {
  id: string;
  at: number;
  host: SavedSide;
  guest: SavedSide;
}

export type HistoryLists = ReturnType<typeof openHistory>;

export const latestFirst = <Item extends { at: number }>(items: Item[]) => [...items].sort((a, b) => b.at - a.at);

const isResult = ({ at, opponent, score }: Unchecked) =>
  typeof opponent === "string" && Array.isArray(score) && areCounts(at, score[0], score[1]);

export const openHistory = (storage: { browser: KeyValueStore; tab: KeyValueStore }) => ({
  results: new StoredList<GameResult>("results", storage, isResult, (all) => latestFirst(all).slice(0, MAX_RESULTS)),
  reviews: new StoredList<SavedReview>(
    REVIEWS,
    storage,
    ({ at }) => areCounts(at),
    (all) => latestFirst(all).slice(0, MAX_REVIEWS),
  ),
});

const savedSide = ({ name, hits, sunk, shown, clock_shots }: Side) => ({ name, hits, sunk, shown, clock_shots });

/** Keeps a round that the player finished with a person, once. One that may still be undone has to wait. */
export function recordGame({ results, reviews }: HistoryLists, view: View, endedAt = Date.now()) {
  const [mine, theirs, { code, round, turn, mode, sea, arsenal, clock, you, fleet, moves }] = [
    ownSide(view),
    opponentOf(view),
    view,
  ];
  const wasPlayed = view.winner && view.ending !== "walkover" && !hasNoResult(view) && !view.can_undo;
  if (!mine || !theirs || !view.guest || !code || !betweenPeople(view) || !wasPlayed) return;
  // A code is given out again once its room is gone, so the id also has the game's length.
  const id = [code, round, you, turn].join("/");
  const known = results.find(id);
  const at = known?.at ?? endedAt;
  if (!known)
    results.put({
      ...{ id, at, opponent: withStranger(view) ? "" : theirs.name, won: view.winner === you },
      score: [mine.hits.length, theirs.hits.length],
      terms: { mode, sea: seaName(sea) ?? "classic", arsenal, clock },
    });
  // A winner may show their fleet after the end.
  if (moves.length && (!known || (theirs.shown && reviews.find(id)?.[theirs.seat]?.shown === null)))
    reviews.put({ id, at, sea, arsenal, you, fleet, moves, host: savedSide(view.host), guest: savedSide(view.guest) });
}

/** A store that makes room when it is full, by dropping the oldest reviews. If even that is no help, it drops none. */
export function withSpaceFromReviews(store: KeyValueStore): KeyValueStore {
  function write(key: string, value: Unchecked) {
    if (store.write(key, value)) return true;
    const [before, isReviews] = [store.read(REVIEWS), key === REVIEWS];
    const list = isReviews ? value : before;
    for (let count = list?.items?.length; count > Number(isReviews); ) {
      count = Math.floor(count * 0.9);
      const shortened = store.write(REVIEWS, { ...list, items: list.items.slice(0, count) });
      if (shortened && (isReviews || store.write(key, value))) return true;
    }
    store.write(REVIEWS, before);
    return false;
  }
  return { read: store.read, write };
}
