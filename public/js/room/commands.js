// What a player can ask of the room.
/** @import { Cell, Command, Emoji, View } from "../wire.js" */
/** @import { Room } from "./state.js" */
import { attackBy, nearSeat } from "../game/view.js";
import { refusalPhrase, t } from "../i18n.js";
import { saveSettings, sendableName, state, update } from "../store.js";
import { announce, complain, toast } from "../ui/announce.js";
import { forgetSeats, rememberSeat } from "./seats.js";
import { request } from "./session.js";

/**
 * Sends one command at a time, and shows it as pending until the server has answered.
 * @param {Room} room @param {Command} command @param {typeof toast} [report] how to show a refusal
 */
export async function send(room, command, report = toast) {
  if (room.pending) return null;
  if (!room.live) {
    report(["link.notSent"]);
    return null;
  }
  update(room, { pending: command });
  const reply = await request(command);
  update(room, { pending: null });
  if (reply?.type === "refused") report(refusalPhrase(reply));
  return reply;
}

/** @param {Room} room @param {View} view */
export function join(room, { code, round }) {
  if (!room.live) return toast(["link.notSent"]);
  const { name } = state.settings;
  state.problem = null;
  saveSettings({ name });
  // Before asking: if the reply is lost and the tab closed, the seat can still be found.
  rememberSeat({ code, seat: "guest", token: room.token, name });
  send(room, { type: "join", round, name: sendableName() }, (phrase) => {
    forgetSeats(({ token }) => token === room.token);
    // Any other refusal may have taken the form off the screen.
    (phrase[0].startsWith("name.") ? complain : toast)(phrase);
  });
}

/** @param {Room} room @param {View} view @param {Cell} at */
export function fire(room, view, at) {
  if (room.pending || !view.to_move) return;
  if (view.to_move !== view.you) return toast(["refused.not_your_turn"]);
  if (attackBy(view, nearSeat(view)).shots.includes(at)) return toast(["refused.already_fired"]);
  if (state.settings.aim && room.aimed !== at) {
    announce(t("say.aimed", { cell: at }));
    return update(room, { aimed: at });
  }
  send(room, { type: "fire", round: view.round, turn: view.turn, at });
}

/** Not through `send`: a reaction must never hold up a shot. @param {Room} room @param {Emoji} emoji */
export async function react(room, emoji) {
  update(room, { pickingReaction: false });
  const reply = await request({ type: "react", emoji });
  if (reply?.type !== "react") toast(reply?.type === "refused" ? refusalPhrase(reply) : ["link.notSent"]);
}
