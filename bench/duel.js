// A scripted game whose shots are timed. It runs against the game and against the floor alike.
import { cellsOf } from "../public/js/game/grid.js";
import { GUEST_FLEET, HOST_FLEET, openBattle, waterAround } from "../scripts/harness/client.js";

/** 45 shots for the winner and 44 for the loser: about what two careful players need. */
export const TYPICAL_MISSES = 28;
/** As long as a game can be. */
export const MOST_MISSES = 83;

/** @param {() => Promise<unknown>} action */
export async function milliseconds(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** @param {number[]} values @param {number} fraction */
export const quantile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * fraction)] ?? Number.NaN;

/** Misses spread over the board, with the hits among them. @param {string[]} fleet @param {number} misses */
function plan(fleet, misses) {
  const water = waterAround(fleet);
  const shots = Array.from({ length: misses }, (_, index) => water[Math.floor((index * water.length) / misses)]);
  for (const [index, hit] of fleet.flatMap(cellsOf).entries())
    shots.splice(Math.ceil(((index + 1) * misses) / 17) + index, 0, hit);
  return shots;
}

/** @param {string} url @param {number} [misses] @param {object} [order] */
export async function openDuel(url, misses = TYPICAL_MISSES, order) {
  const { host, guest } = await openBattle(url, order);
  const shots = { host: plan(GUEST_FLEET, misses), guest: plan(HOST_FLEET, misses) };
  const length = 2 * shots.host.length - 1;
  const duel = {
    host,
    guest,
    /** Those still to be fired. */
    shots,
    length,
    /** With creating, joining and two locks. */
    changes: length + 4,
    fired: 0,
    /** Fires the next shot, and gives the time until its reply. */
    shoot() {
      const turn = ++duel.fired;
      const seat = turn % 2 ? "host" : "guest";
      return milliseconds(() => duel[seat].act("fire", { turn, at: shots[seat].shift() }));
    },
    async playOut() {
      while (duel.fired < duel.length) await duel.shoot();
    },
    close() {
      for (const player of [host, guest]) player.close();
    },
  };
  return duel;
}

/** Opens them a few at a time. @param {string} url @param {number} count */
export async function openDuels(url, count) {
  const duels = [];
  while (duels.length < count) duels.push(...(await Promise.all(Array.from({ length: 10 }, () => openDuel(url)))));
  return duels;
}
