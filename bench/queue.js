// How fast strangers are paired, up to the queue's limit.
// A pair is timed from the opening of its sockets until both are told of a room that exists.
/** @import { Row } from "./server.js" */
import { QueueClient } from "../scripts/harness/client.js";
import { countsOf, PROBED, QUEUE } from "../scripts/harness/probe.js";
import { withServer } from "../scripts/harness/server.js";
import { milliseconds } from "./figures.js";

const [MOST_PAIRS, AT_ONCE, QUEUE_FULL] = [1000, 20, 4011];

/** @param {string} url @returns {Promise<Row[]>} */
async function fillQueue(url) {
  /** @type {string[]} */
  const codes = [];
  const elapsed = await milliseconds(async () => {
    while (codes.length < 2 * MOST_PAIRS)
      codes.push(...(await Promise.all(Array.from({ length: AT_ONCE }, () => new QueueClient(url).matched()))));
  });
  const [pairs, { rows }] = [new Set(codes).size, await countsOf(url, QUEUE)];
  const next = new QueueClient(url);
  const refusal = await next.until(() => next.closeCode || next.received[0]?.type);
  const rate = (pairs / elapsed) * 1000;
  const measured = `${rate.toFixed(0)} over ${pairs} pairs; the next arrival got ${refusal}`;
  return [
    [
      `Pairs a second, ${AT_ONCE} strangers at a time`,
      measured,
      "",
      "fills its minute, then refuses",
      pairs === MOST_PAIRS && refusal === QUEUE_FULL,
    ],
    ["Rows that the queue wrote, for each pair", (rows / pairs).toFixed(2), "", "at most 1.1", rows <= 1.1 * pairs],
  ];
}

/** @returns {AsyncGenerator<Row>} */
export async function* queue() {
  yield* await withServer(PROBED, ({ url }) => fillQueue(url));
}
