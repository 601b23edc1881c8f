import { opponentOf, type View } from "../../../game/view.ts";
import type { Command, Seat } from "../../../protocol.ts";

/** Whether a view shows that a command happened, or that it no longer matters. `seat` is who sent it. */
export function isSettledBy(command: Command, view: View, seat: Seat | null = view.you) {
  const [mine, over] = [seat && view[seat], view.phase === "over"];
  const roundGone = "round" in command && command.round !== view.round;
  switch (command.type) {
    case "join":
      return Boolean(mine);
    case "claim":
      return Boolean(mine || (view.claim?.yours && view.claim.seat === command.seat));
    case "lock":
      return !mine || mine.ready;
    case "fire":
      return roundGone || over || showsShot(command, view, seat);
    case "helm":
      return !mine?.auto;
    case "resign":
    case "abandon":
      return roundGone || over;
    case "show":
      return roundGone || Boolean(mine?.shown);
    case "rematch":
      return roundGone ? command.want : mine?.rematch === command.want;
    case "vacate":
    case "eject":
      return roundGone && view.began !== "rematch" && view.began !== "undo";
    case "admit":
      return view.claim?.ticket !== command.ticket && (!command.allow || opponentOf(view)?.keys === 2);
    case "revoke":
      return mine?.keys !== 2;
    case "confirm":
      return !view.can_undo;
    case "sync":
    case "invite":
    case "review":
    case "react":
    case "notify":
    case "visibility":
      return false;
  }
}

export const showsShot = (command: Command, view: View, seat: Seat | null = view.you) =>
  command.type === "fire" &&
  view.moves.some(({ by, at, weapon }) => by === seat && at === command.at && weapon === command.weapon);
