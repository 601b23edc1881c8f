// Turns the server's messages into the form that the page works with.

import { areLookalikes, defaultNumberOf, limitMarks } from "../game/name.ts";
import type { Side, View } from "../game/view.ts";
import type * as Wire from "../protocol.ts";
import { type PartyPlayer, type PartyView, PROTOCOL, type Seat } from "../protocol.ts";

export type WireMessage = Wire.Message | Wire.PartyView | Wire.PartyHunt | Wire.Race;
export type Message =
  | { type: "state"; view: View }
  | { type: "gathering"; view: PartyView }
  | Exclude<WireMessage, { type: "state" | "gathering" }>;

/** Whether a view comes from a later release, which this page could misread. */
export const isLaterProtocol = (message: WireMessage) => "protocol" in message && message.protocol > PROTOCOL;

/** Whether a view comes from an earlier release, as it can for minutes after a deploy. It may lack fields. */
export const isEarlierProtocol = (message: WireMessage) =>
  (message.type === "state" || message.type === "gathering") && (message.protocol ?? 0) < PROTOCOL;

export const isReadable = (message: WireMessage) => !isLaterProtocol(message) && !isEarlierProtocol(message);

/** A game with no arsenal has only `order`: `h` or `g` for each shot, after the shots left if that was more than one. */
function plainMoves(view: Wire.View): Wire.BattleMove[] {
  const fired = { host: 0, guest: 0 };
  return Array.from(view.order.matchAll(/(\d?)([hg])/g), ([, left, letter]) => {
    const by = letter === "h" ? "host" : "guest";
    return { by, at: view[by]?.shots[fired[by]++] ?? "", shots_left: Number(left || 1) };
  });
}

export function decodeView(view: Wire.View): View {
  const { host, guest } = view;
  const namesake = Boolean(guest && !guest.bot && areLookalikes(host.name, guest.name));
  const decodeSide = (side: Wire.Side, seat: Seat): Side => ({
    ...side,
    name: limitMarks(side.name),
    seat,
    namesake,
    aliased: view.arranged === "queue",
    // Only a game on the device has no code.
    number: view.code ? 0 : defaultNumberOf(side.name),
  });
  const moves = view.moves ?? plainMoves(view);
  return { ...view, moves, host: decodeSide(host, "host"), guest: guest && decodeSide(guest, "guest") };
}

export function decode(message: WireMessage): Message {
  if (message.type === "state") return { type: "state", view: decodeView(message) };
  if (message.type !== "gathering") return message;
  const decodePlayer = (player: PartyPlayer) => ({ ...player, name: limitMarks(player.name) });
  const [players, departed] = [message.players.map(decodePlayer), message.departed.map(decodePlayer)];
  const author = message.author && limitMarks(message.author);
  return { type: "gathering", view: { ...message, players, departed, author } };
}
