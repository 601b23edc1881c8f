// The raid's figures, and what a raid and a challenge cost.
/** @import { Row } from "../server.js" */
import { costs } from "./costs.js";
import { firingShare } from "./firing-share.js";
import { roundTrip } from "./round-trip.js";
import { traffic } from "./traffic.js";
import { tv } from "./tv.js";

/** @returns {AsyncGenerator<Row>} */
export async function* raid() {
  yield* await roundTrip();
  yield* await tv();
  // These only count, and each waits out a real sea, so they run side by side.
  for (const rows of await Promise.all([traffic(), costs()])) yield* rows;
  yield* firingShare();
}
