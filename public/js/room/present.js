// Brings the screen up to the server's view, a beat at a time, and tells the player what changed.
/** @import { Emoji, Seat } from "../wire.js" */
/** @import { Room } from "./state.js" */
import { play } from "../browser/sound.js";

import { nextFrame } from "../game/playback.js";
import { nameOf, t } from "../i18n.js";
import { state, update } from "../store.js";
import { announce } from "../ui/announce.js";
import { narrate } from "./narrate.js";
import { tidyUp } from "./tidy.js";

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
  room.view = view;
  tidyUp(room, before, view);
  narrate(before, view);
  if (view === latest) return;
  betweenBeats.add(room);
  setTimeout(() => betweenBeats.delete(room) && present(room), view.to_move ? BEAT_MS : LAST_SHOT_MS);
}

/** @param {Room} room @param {{ by: Seat, emoji: Emoji }} reaction */
export function presentReaction(room, reaction) {
  if (!state.settings.reactions || !room.view) return;
  update(room, { reaction });
  announce(t("react.from", { name: nameOf(room.view[reaction.by]), text: t(`react.${reaction.emoji}`) }));
  if (reaction.by !== room.view.you) play("notice");
  setTimeout(() => room.reaction === reaction && update(room, { reaction: null }), REACTION_MS);
}
