// The view of a game on this device before anything has happened, for screens that cannot wait for the engine.

import type * as Wire from "../protocol.ts";
import { type Mode, PROTOCOL } from "../protocol.ts";

export const newSide = (name: string): Wire.Side => ({
  ...{ name, bot: null, online: true, keys: 1, ready: false, wins: 0, rematch: false },
  ...{ shots: [], hits: [], sunk: [], shown: null, auto: false, clock_placed: false, clock_shots: [] },
});

/** A view from the host's seat. */
export const newView = (mode: Mode, host: Wire.Side, guest: Wire.Side): Wire.View => ({
  ...{ protocol: PROTOCOL, code: "", mode, arranged: null, gathering: null, clock: null, due_in: null, host, guest },
  ...{ you: "host", key: "first", round: 1, began: "create", phase: "placing", turn: 1, order: "", fleet: null },
  ...{ to_move: null, shots_left: null, winner: null, ending: null },
  ...{ claim: null, can_undo: false, undone_by: null, turned_out: false },
});
