// Room views that the page makes itself: for screens that cannot wait for the engine, and for a hunt.

import type * as Wire from "../protocol.ts";
import { PROTOCOL, SEAS, type SeaName, WEAPONS } from "../protocol.ts";

type Terms = { mode?: Wire.Mode; sea?: SeaName | null; arsenal?: boolean | null };

export const newSide = (name: string, { arsenal }: Terms = {}): Wire.Side => ({
  ...{ name, bot: null, online: true, keys: 1, ready: false, wins: 0, rematch: false },
  ...{ shots: [], hits: [], sunk: [], weapons: arsenal ? [...WEAPONS] : [], soundings: [] },
  ...{ shown: null, auto: false, clock_placed: false, clock_shots: [] },
});

/** A view from the host's seat, before anything has happened. */
export const newView = ({ mode = "classic", sea, arsenal }: Terms, host: Wire.Side, guest: Wire.Side): Wire.View => ({
  ...{ protocol: PROTOCOL, code: "", mode, sea: SEAS[sea ?? "classic"], arsenal: Boolean(arsenal), host, guest },
  ...{ arranged: null, gathering: null, clock: null, due_in: null, you: "host", key: "first", round: 1 },
  ...{ began: "create", phase: "placing", turn: 1, order: "", moves: arsenal ? [] : null, fleet: null },
  ...{ to_move: null, shots_left: null, winner: null, ending: null },
  ...{ claim: null, can_undo: false, undone_by: null, turned_out: false },
});

/** A hunt as the host's attack on the guest's fleet, so that a room's board, effects and review can show it. */
export function viewOfHunt({
  sea,
  moves,
  over,
  fleet,
  shots,
  hits,
  sunk,
  weapons,
  soundings,
}: Wire.HuntView): Wire.View {
  const host = { ...newSide(""), ready: true, shots, hits, sunk, weapons, soundings };
  const guest: Wire.Side = { ...newSide(""), bot: "hard", ready: true, shown: fleet };
  const arsenal = weapons.length > 0 || moves.some(({ weapon }) => weapon);
  const progress: Partial<Wire.View> = over
    ? { phase: "over", ending: "sunk", winner: sunk.length === sea.ships.length ? "host" : "guest" }
    : { phase: "battle", to_move: "host", shots_left: 1 };
  return {
    ...newView({ arsenal }, host, guest),
    ...{ sea, fleet: [], turn: moves.length + 1, moves: moves.map((move) => ({ ...move, by: "host" as const })) },
    ...progress,
  };
}
