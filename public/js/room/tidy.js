// Drops the page's own state once the room has overtaken it.
/** @import { View } from "../wire.js" */
/** @import { Room } from "./state.js" */
import { EMPTY_DRAFT } from "../game/draft.js";
import { state } from "../store.js";
import { otherSeats } from "./seats.js";
import { keep, NEW_ROUND } from "./state.js";

/** @param {View | null} before @param {View} view */
function dialogIsOutdated(before, view) {
  if (state.dialog === "device") return !view.you;
  // A question about one game must not be answered in the next.
  const movedOn = before?.round !== view.round || before.phase !== view.phase;
  return movedOn && (state.dialog === "resign" || state.dialog === "vacate");
}

/** Whether the host should be on the invitation's side of the screen. @param {Room} room @param {View | null} before @param {View} view */
function isInviting({ inviting, draft }, before, view) {
  if (view.you !== "host" || view.guest?.bot) return false;
  const halfPlaced = !view.fleet && draft.ships.length > 0;
  if (!view.guest)
    return inviting || (Boolean(before?.guest) && !halfPlaced) || (Boolean(view.fleet) && draft.ships.length > 0);
  // The guest may be looking at this screen, so only a tap or a refresh leads from it to ships.
  return inviting && Boolean(before) && (halfPlaced || Boolean(view.fleet));
}

/** Draws the result. @param {Room} room @param {View | null} before @param {View} view */
export function tidyUp(room, before, view) {
  if (before?.round !== view.round) Object.assign(room, NEW_ROUND);
  if (before?.turn !== view.turn) room.aimed = null;
  if (dialogIsOutdated(before, view)) state.dialog = null;
  const playMoved = before && (before.turn !== view.turn || before.phase !== view.phase);
  if (playMoved || (room.live && state.toast?.[0] === "link.notSent")) state.toast = null;
  // In a second tab, the remembered name is the first player's.
  if (!before && !view.you && otherSeats(room).some(({ name }) => name === state.settings.name))
    state.settings.name = "";

  const inviting = isInviting(room, before, view);
  // Freeing a seat starts a round too, but clears the tally, and the host's ships stay through that.
  const missedGame = room.round !== view.round && Boolean(view.host.wins || view.guest?.wins);
  const draft = view.fleet || !view.you || missedGame ? EMPTY_DRAFT : room.draft;
  // Someone who found the room full goes on watching when the seat comes free.
  const watching = !view.you && (room.watching || (Boolean(view.guest) && !otherSeats(room).length));
  keep(room, { inviting, draft, watching, round: view.round });
}
