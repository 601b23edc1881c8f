// Brings the screen up to the server's view, a beat at a time, and tells the player what changed.
/** @import { Emoji, Seat, View } from "../wire.js" */
/** @import { Room } from "./state.js" */
import { play } from "../browser/sound.js";
import { EMPTY_DRAFT } from "../game/draft.js";
import { nextFrame } from "../game/playback.js";
import { nameOf, t } from "../i18n.js";
import { state, update } from "../store.js";
import { announce } from "../ui/announce.js";
import { narrate } from "./narrate.js";
import { otherSeats } from "./seats.js";
import { keep, NEW_ROUND } from "./state.js";

const BEAT_MS = 750;
const LAST_SHOT_MS = 1400;
const REACTION_MS = 3000;

/** @type {WeakSet<Room>} */
const betweenBeats = new WeakSet();

/** @param {Room} room */
export function present(room) {
  const { view: before, latest } = room;
  if (!latest || state.room !== room) return;
  if (betweenBeats.has(room)) return update(room, {});
  const view = nextFrame(before, latest);
  tidyUp(room, before, view);
  update(room, { view });
  narrate(before, view);
  if (view === latest) return;
  betweenBeats.add(room);
  setTimeout(() => betweenBeats.delete(room) && present(room), view.to_move ? BEAT_MS : LAST_SHOT_MS);
}

/** Drops whatever `view` has overtaken. @param {Room} room @param {View | null} before @param {View} view */
function tidyUp(room, before, view) {
  if (before?.round !== view.round) Object.assign(room, NEW_ROUND);
  if (before?.turn !== view.turn) room.aimed = null;
  const movedOn = before?.round !== view.round || before.phase !== view.phase;
  // A question about one game must not be answered in the next.
  if (movedOn && (state.dialog === "resign" || state.dialog === "vacate")) state.dialog = null;
  room.view = view;

  if (view.fleet && room.draft.ships.length) keep(room, { draft: EMPTY_DRAFT, inviting: !view.guest });
  if (before?.guest && !view.guest && (view.fleet || !room.draft.ships.length)) keep(room, { inviting: true });
  // Someone who found the room full goes on watching when the seat comes free.
  if (!view.you && view.guest && !room.watching && !otherSeats(room).length) keep(room, { watching: true });
  // The guest may be looking at this screen, so a host with ships on the board leaves it by a tap.
  const hasShips = view.phase === "placing" && view.you === "host" && (view.fleet || room.draft.ships.length);
  if (room.inviting && view.guest && (view.guest.bot || !hasShips)) keep(room, { inviting: false });
}

/** @param {Room} room @param {{ by: Seat, emoji: Emoji }} reaction */
export function presentReaction(room, reaction) {
  if (!state.settings.reactions || !room.view) return;
  update(room, { reaction });
  announce(t("react.from", { name: nameOf(room.view[reaction.by]), text: t(`react.${reaction.emoji}`) }));
  if (reaction.by !== room.view.you) play("notice");
  setTimeout(() => room.reaction === reaction && update(room, { reaction: null }), REACTION_MS);
}
