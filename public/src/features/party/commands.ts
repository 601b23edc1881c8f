import type { PartyCommand, PartyView } from "../../protocol.ts";
import { playerOf } from "./players.ts";

/** Whether a view shows that a command happened, or that it no longer matters. */
export function isSettledBy(command: PartyCommand, view: PartyView) {
  switch (command.type) {
    case "enter":
      return view.you !== null;
    case "remove":
      return !playerOf(view, command.player);
    case "restore":
      return !view.removed.includes(command.player);
    case "door":
      return view.door_open === command.open;
    case "finish":
      return view.edition !== command.edition || view.phase !== "playing";
    case "start":
      return view.edition !== command.edition;
    case "friendly":
      return command.want === (view.offer === view.you || view.your_room !== null);
    case "claim":
      return view.you !== null || view.claims.some(({ yours }) => yours);
    case "admit":
      return !view.claims.some(({ ticket }) => ticket === command.ticket);
    case "next":
      return (
        view.phase !== "playing" ||
        view.edition !== command.edition ||
        view.raid?.number !== command.number ||
        view.raid.stage !== command.during
      );
    case "hold":
      return view.raid?.number !== command.number || view.raid.due_in === null;
    case "appoint":
    case "fire":
    case "race":
    case "inspect":
    case "review":
    case "invite":
    case "notify":
    case "visibility":
    case "sync":
      return false;
  }
}
