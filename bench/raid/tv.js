// How soon a real TV shows a shot in a full raid, and how smoothly it runs meanwhile.
/** @import { Browser } from "@playwright/test" */
/** @import { Row } from "../server.js" */
import { chromium } from "@playwright/test";
import { MAX_PARTY_PLAYERS as PLAYERS } from "../../public/src/protocol.ts";
import { LAUNCH_OPTIONS, TV } from "../../scripts/harness/browser.js";
import { withServer } from "../../scripts/harness/server.js";
import { useChromium } from "../../scripts/lib/chromium.js";
import { percent, quantile } from "../figures.js";
import { casual, randomFor } from "./aim.js";
import { fireAtPace, openRaid } from "./players.js";

/** Few players are done by then, so the TV stays at its busiest. */
const [SHOTS_EACH, PACE_MS] = [18, 2000];
const FRAME_MS = 1000 / 60;
const GOALS = { shownMs: 500, dropped: 0.05 };

/** Runs in the page. Notes when each frame begins, and when each lane's shots are painted, in milliseconds since 1970. */
function instrument() {
  /** @type {number[]} */
  const frames = [];
  const lanes = [...document.querySelectorAll(".lane")];
  const paintedAt = lanes.map(() => /** @type {number[]} */ ([]));
  function onFrame() {
    frames.push(Date.now());
    const shown = lanes.map((lane) => Number(lane.getAttribute("data-shots")));
    // A task posted from a frame's callback runs once that frame is laid out and painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      for (const [lane, times] of paintedAt.entries()) while (times.length < (shown[lane] ?? 0)) times.push(Date.now());
      port1.close();
    };
    port2.postMessage(null);
    requestAnimationFrame(onFrame);
  }
  requestAnimationFrame(onFrame);
  return { frames, paintedAt };
}

/** @param {Browser} browser @param {string} url @returns {Promise<Row[]>} */
async function measure(browser, url) {
  const page = await browser.newPage({ ...TV, locale: "ar", reducedMotion: "no-preference", serviceWorkers: "block" });
  const { code, tv, players } = await openRaid(url, PLAYERS);
  tv.close();
  await page.goto(`${url}/r/${code}#seat=${tv.token}`, { waitUntil: "networkidle" });
  await page.waitForSelector(`.lane:nth-child(${PLAYERS})`);
  const timings = await page.evaluateHandle(instrument);

  const began = Date.now();
  const sentAt = await Promise.all(
    players.map((player, index) =>
      fireAtPace(player, casual(randomFor(index)), { paceMs: PACE_MS, phase: index / PLAYERS, most: SHOTS_EACH }),
    ),
  );
  const ended = Date.now();
  await page.waitForFunction(({ timings, shots }) => timings.paintedAt.flat().length === shots, {
    timings,
    shots: sentAt.flat().length,
  });
  const { frames, paintedAt } = await timings.jsonValue();

  // The lanes are in the order in which the players entered.
  const delays = sentAt.flatMap((times, lane) => times.map((time, shot) => Number(paintedAt[lane]?.[shot]) - time));
  const drawn = frames.filter((time) => time >= began && time < ended).length;
  const dropped = Math.max(0, 1 - (drawn * FRAME_MS) / (ended - began));
  return [
    [
      `From a shot until the TV has painted it, of ${delays.length}`,
      `median ${quantile(delays, 0.5)} ms, p99 ${quantile(delays, 0.99)} ms, longest ${quantile(delays, 1)} ms`,
      "",
      `p99 under ${GOALS.shownMs} ms`,
      quantile(delays, 0.99) < GOALS.shownMs,
    ],
    [
      `Frames that the TV dropped, in ${((ended - began) / 1000).toFixed(0)} s`,
      percent(dropped),
      "",
      `under ${percent(GOALS.dropped)}`,
      dropped < GOALS.dropped,
    ],
  ];
}

export async function tv() {
  await useChromium();
  const browser = await chromium.launch({ ...LAUNCH_OPTIONS, executablePath: process.env.CHROMIUM });
  return withServer({}, ({ url }) => measure(browser, url)).finally(() => browser.close());
}
