// A battle's moves, each a shot or a weapon, and what came of them.

import type { BattleMove, Cell, Move, Seat, ShotResult } from "../protocol.ts";
import { WEAPONS } from "../protocol.ts";
import { type NamedShip, withTypes } from "./fleet.ts";
import { cellsOf } from "./grid.ts";
import { attackBy, nearSeat, type Side, type View } from "./view.ts";

/** `result` is the best that any of its cells did. */
export type MoveReport = BattleMove & { cells: Cell[]; hits: Cell[]; wrecks: NamedShip[]; result: ShotResult };

/** The cells that a move fired at. A sonar fires at none. */
export const cellsFiredBy = ({ at, weapon, cells }: Move) => cells ?? (weapon ? [] : [at]);

export const movesBy = ({ moves }: View, seat: Seat) => moves.filter(({ by }) => by === seat);

export function reportOf(view: View, move: BattleMove): MoveReport {
  const [attack, cells] = [attackBy(view, move.by), cellsFiredBy(move)];
  const hits = cells.filter((cell) => attack.hits.includes(cell));
  const finalHit = ({ ship }: NamedShip) => attack.hits.filter((cell) => cellsOf(ship).includes(cell)).pop() ?? "";
  const wrecks = hits.length ? withTypes(attack.sunk).filter((wreck) => hits.includes(finalHit(wreck))) : [];
  return { ...move, cells, hits, wrecks, result: wrecks.length ? "sunk" : hits.length ? "hit" : "miss" };
}

export function lastReport(view: View, seat: Seat) {
  const move = movesBy(view, seat).at(-1);
  return move ? reportOf(view, move) : null;
}

/** The result of each move that `before` lacks. */
export const reportsSince = (before: View, view: View) =>
  view.moves.slice(before.moves.length).map((move) => reportOf(view, move));

/** The last run of moves by one side. */
export function lastTurn(view: View) {
  const by = view.moves.at(-1)?.by;
  const start = view.moves.map((move) => move.by !== by).lastIndexOf(true) + 1;
  return view.moves.slice(start).map((move) => reportOf(view, move));
}

/** The worst that the opponent has done since the viewer last moved: its last sinking, or else its last hit. */
export function incomingHit(view: View) {
  const reports = view.moves.at(-1)?.by === nearSeat(view) ? [] : lastTurn(view);
  const last = (wanted: ShotResult) => reports.filter(({ result }) => result === wanted).pop();
  return last("sunk") ?? last("hit") ?? null;
}

/** The view with only its first `count` moves, and what they showed. */
export function rewound(view: View, count: number): View {
  const moves = view.moves.slice(0, count);
  function sideThen(side: Side): Side {
    const own = moves.filter(({ by }) => by === side.seat);
    const [shots, used] = [own.flatMap(cellsFiredBy), own.map(({ weapon }) => weapon)];
    const fired = (cell: Cell) => shots.includes(cell);
    return {
      ...side,
      shots,
      hits: side.hits.filter(fired),
      sunk: side.sunk.filter((ship) => cellsOf(ship).every(fired)),
      soundings: side.soundings.slice(0, used.filter((weapon) => weapon === "sonar").length),
      weapons: WEAPONS.filter((weapon) => view.arsenal && !used.includes(weapon)),
    };
  }
  return { ...view, moves, host: sideThen(view.host), guest: view.guest && sideThen(view.guest) };
}
