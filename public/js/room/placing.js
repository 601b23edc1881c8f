// Editing the fleet before it is locked.
/** @import { Cell } from "../wire.js" */
/** @import { Attempt } from "../game/draft.js" */
/** @import { Room } from "./state.js" */
import { secureRandom } from "../browser/random.js";
import { play } from "../browser/sound.js";
import { after, rotated, tryMove, tryNext, tryTurn, undone } from "../game/draft.js";
import { randomFleet, SHIP_TYPES } from "../game/fleet.js";
import { cellsOf } from "../game/grid.js";
import { t } from "../i18n.js";
import { state, update } from "../store.js";
import { announce } from "../ui/announce.js";
import { keep } from "./state.js";

/** @param {Room} room @param {Room["draft"]} draft @param {Attempt | null} [refused] */
function edit(room, draft, refused = null) {
  // What is on the board must stay what was sent.
  if (room.pending) return;
  Object.assign(room, { refused, preview: null });
  keep(room, { draft });
  play(refused ? "refuse" : "place");
}

/** @param {Room} room @param {Attempt | null} attempt @param {Cell} [touched] where the ship now is, for Rotate to find */
function settle(room, attempt, touched = state.cursor.own) {
  const type = attempt && SHIP_TYPES[attempt.index];
  if (!attempt || !type) return;
  state.cursor.own = touched;
  edit(room, after(room.draft, attempt), attempt.fault && attempt);
  announce(
    attempt.fault
      ? t(`fault.${attempt.fault}`)
      : t("say.placed", { ship: t(`ship.${type.kind}`), cells: attempt.ship }),
  );
}

/** Places the next ship or, once all five are down, turns the one tapped. @param {Room} room @param {Cell} cell */
export const tap = (room, cell) => settle(room, tryNext(room.draft, cell) ?? tryTurn(room.draft, cell), cell);

/** @param {Room} room @param {Cell} from @param {Cell} to */
export function drop(room, from, to) {
  const attempt = tryMove(room.draft, from, to);
  settle(room, attempt, attempt?.fault ? from : to);
}

/** Shows where a ship would go. @param {Room} room @param {Cell | null} cell @param {Cell} [heldAt] */
export function preview(room, cell, heldAt) {
  const attempt = cell && (heldAt ? tryMove(room.draft, heldAt, cell) : tryNext(room.draft, cell));
  if ((attempt || null)?.ship !== room.preview?.ship) update(room, { preview: attempt || null });
}

/** Turns the next ship. With all five down, it turns the one at the cursor, or else the last. @param {Room} room */
export function rotate(room) {
  const { draft } = room;
  const last = draft.ships[SHIP_TYPES.length - 1];
  if (last) return settle(room, tryTurn(draft, state.cursor.own) ?? tryTurn(draft, cellsOf(last)[0] ?? ""));
  const previewedAt = room.preview && cellsOf(room.preview.ship)[0];
  edit(room, rotated(draft));
  preview(room, previewedAt ?? null);
  announce(t(room.draft.across ? "placing.across" : "placing.down"));
}

/** @param {Room} room */
export function undo(room) {
  const type = SHIP_TYPES[room.draft.ships.length - 1];
  if (!type) return;
  edit(room, undone(room.draft));
  announce(t("say.undone", { ship: t(`ship.${type.kind}`) }));
}

/** @param {Room} room */
export function shuffle(room) {
  edit(room, { ...room.draft, ships: randomFleet(secureRandom) });
  announce(t("say.shuffled", { cells: room.draft.ships.join(", ") }));
}
