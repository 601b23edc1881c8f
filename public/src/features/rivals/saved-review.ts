// Turns a stored game back into a review, with the engine on this device.

import { cellsFiredBy } from "../../game/moves.ts";
import { newSide, newView } from "../../game/new-view.ts";
import { markClockShots } from "../../game/review-summary.ts";
import type { View } from "../../game/view.ts";
import { decodeView } from "../../net/decode.ts";
import type { Engine } from "../../net/engine.ts";
import type { Message, Seat } from "../../protocol.ts";
import type { SavedReview } from "../../storage/history.ts";

const listOrNull = (list: unknown) => (Array.isArray(list) ? list.map(String) : null);

function viewOf(saved: SavedReview, won: boolean): View {
  const { sea, arsenal, moves, you } = saved;
  function side(seat: Seat) {
    const [{ name, hits, sunk, shown, clock_shots }, own] = [saved[seat], moves.filter(({ by }) => by === seat)];
    const soundings = own.flatMap(({ at, count }) => (count === undefined ? [] : { at, count }));
    const found = { shots: own.flatMap(cellsFiredBy), hits, sunk, soundings };
    return {
      ...newSide(`${name}`),
      ...found,
      ready: true,
      shown: listOrNull(shown),
      clock_shots: listOrNull(clock_shots) ?? [],
    };
  }
  return decodeView({
    ...newView({ arsenal }, side("host"), side("guest")),
    ...{ code: saved.id, sea, moves, you: you === "guest" ? you : "host", fleet: listOrNull(saved.fleet) },
    ...{ phase: "over", turn: moves.length + 1, winner: won === (you === "host") ? "host" : "guest" },
  });
}

/** Null if the engine cannot run, or refuses the game. It checks the sea and every move before the page draws them. */
export async function reviewOf(engine: Engine, saved: SavedReview, won: boolean) {
  const answer = await engine.perform({ review: saved });
  const message: Message | null = answer?.reply ? JSON.parse(answer.reply) : null;
  if (message?.type !== "review") return null;
  const view = viewOf(saved, won);
  return { view, shots: markClockShots(view, message.shots) };
}
