// A scripted game whose shots are timed. It runs against the game and against the floor alike.
/** @import { Client } from "../scripts/harness/client.js" */
import { cellsOf } from "../public/src/game/grid.ts";
import { GUEST_FLEET, HOST_FLEET, openBattle, waterAround } from "../scripts/harness/client.js";
import { milliseconds } from "./figures.js";

/** 45 shots for the winner and 44 for the loser: about what two careful players need. */
export const TYPICAL_MISSES = 28;
/** As long as a game can be. */
export const MOST_MISSES = 83;

/** The options of a server that runs the floor. */
export const FLOOR = { args: ["bench/floor.js"] };

/** Misses spread over the board, with the hits among them. @param {string[]} fleet @param {number} misses */
export function plan(fleet, misses) {
  const water = waterAround(fleet);
  const shots = Array.from({ length: misses }, (_, index) => water[Math.floor((index * water.length) / misses)]);
  for (const [index, hit] of fleet.flatMap(cellsOf).entries())
    shots.splice(Math.ceil(((index + 1) * misses) / 17) + index, 0, hit);
  return shots;
}

/** @param {string} url @param {number} [misses] @param {object} [options] */
export const openDuel = async (url, misses, options) => duelOf(await openBattle(url, options), misses);

/** @param {{ host: Client, guest: Client }} players before their first shot */
export function duelOf({ host, guest }, misses = TYPICAL_MISSES) {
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
