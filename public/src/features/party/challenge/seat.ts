import { finishedHunts, ownResult } from "../../../game/party-table.ts";
import type { PartyView } from "../../../protocol.ts";
import type { SavedSeat } from "../../../storage/saved-seats.ts";

/** What a challenge's saved seat has that a party's has not. Home's card is made from it. */
export function challengeSeat(view: PartyView): Partial<SavedSeat> {
  if (view.format !== "challenge") return {};
  const author = view.author ?? "";
  return view.organiser
    ? { challenge: true, name: author, resultsSeen: finishedHunts(view).length }
    : { challenge: true, opponent: author, over: view.phase === "over" || Boolean(ownResult(view)) };
}
