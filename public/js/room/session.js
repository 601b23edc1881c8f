// The page's stay in a room: which token it speaks with, and what it does with each message.
/** @import { Command, Message, View } from "../wire.js" */
/** @import { Room } from "./state.js" */
import { isToken } from "../browser/random.js";
import { EMPTY_DRAFT } from "../game/draft.js";
import { opponentOf } from "../game/view.js";
import { state, update } from "../store.js";
import { toast } from "../ui/announce.js";
import { CLOSED, FINAL_CLOSES, Link } from "./link.js";
import { present, presentReaction } from "./present.js";
import { forgetSeats, otherSeats, rememberSeat } from "./seats.js";
import { newRoom } from "./state.js";

/** A phone that dies says nothing, so only asking shows that the opponent has gone. */
const PRESENCE_MS = 15_000;

/** @type {Link | undefined} */
let link;
let presenceTimer = 0;

/** @param {string | null} code @param {string | null} offered the token in a private link */
export function enterRoom(code, offered) {
  const room = newRoom(code ?? "");
  state.room = room;
  if (!code) return update(room, { closeCode: CLOSED.noRoom });
  presenceTimer = setInterval(() => {
    if (!document.hidden && room.latest?.guest && !room.latest.guest.bot) request({ type: "sync" });
  }, PRESENCE_MS);

  const withOwnToken = () => {
    if (offered !== null) toast(["device.stale"]);
    connect(room, room.token);
  };
  if (isToken(offered)) connect(room, offered, withOwnToken);
  else withOwnToken();
}

export function leaveRoom() {
  link?.stop();
  clearInterval(presenceTimer);
  state.room = null;
}

/**
 * @param {Room} room @param {string} token
 * @param {() => void} [ifUnseated] puts the token on trial: it is adopted only if it holds a seat
 */
export function connect(room, token, ifUnseated) {
  link?.stop();
  let first = true;
  link = new Link(room.code, token, {
    onMessage(message) {
      if (message.type === "react") presentReaction(room, message);
      if (message.type !== "state") return;
      if (first && !message.you) {
        if (ifUnseated) return ifUnseated();
        const held = onlySeatToReturnTo(message, token);
        if (held) return connect(room, held.token);
      }
      // A draft belongs to the seat that it was made in.
      if (first) Object.assign(room, { token, draft: token === room.token ? room.draft : EMPTY_DRAFT });
      first = false;
      trackSeat(room, message);
      Object.assign(room, { latest: message, live: true, closeCode: 0 });
      present(room);
    },
    onDown(closeCode = 0) {
      if (closeCode === CLOSED.noRoom) forgetSeats(({ code }) => code === room.code);
      if (FINAL_CLOSES.includes(closeCode)) state.dialog = null;
      update(room, { live: false, closeCode });
    },
  });
  update(room, { live: false, closeCode: 0 });
}

/**
 * A new tab goes straight to this browser's seat, unless there is a choice to make: while the guest's
 * seat is free, its user may be trying the game in two tabs.
 * @param {View} view @param {string} unseated
 */
function onlySeatToReturnTo(view, unseated) {
  forgetSeats(({ token }) => token === unseated);
  const [held, another] = otherSeats({ code: view.code, token: unseated });
  return view.guest && !another && !state.room?.watching ? held : undefined;
}

/** @param {Room} room @param {View} view */
function trackSeat({ code, token, pending }, view) {
  if (view.you) {
    const [name, opponent] = [view[view.you]?.name ?? "", opponentOf(view)];
    const game = { opponent: opponent?.name, practice: Boolean(opponent?.bot), over: view.phase === "over" };
    rememberSeat({ code, seat: view.you, token, name, ...game });
  } else if (pending?.type !== "join") {
    forgetSeats((held) => held.token === token || (held.code === code && held.seat === "guest" && !view.guest));
  }
}

/** Resolves with the reply, or with null if none came. @param {Command} command @returns {Promise<Message | null>} */
export const request = (command) => link?.request(command) ?? Promise.resolve(null);
