// How soon a battle shows a tap and a message on a slow phone, and how smoothly a ship sinks.
/** @import { Browser } from "@playwright/test" */
import { setTimeout as pause } from "node:timers/promises";
import { PHONE } from "../scripts/harness/browser.js";
import { openDuel, quantile } from "./duel.js";

const SLOWDOWN = 6;
/** Without it, a shot's reply would land in the frame of its tap. */
const LATENCY_MS = 150;
/** A brisk player's pace, at which one shot's effects are still playing at the next. */
const BETWEEN_SHOTS_MS = 700;
const FINGER_DOWN_MS = 60;
const SINKING_MS = 1500;
const FRAME_MS = 1000 / 60;
const GOALS = { shownMs: 50, dropped: 0.05 };

/** @typedef {{ taps: number[], messages: number[], sinkings: number[][] }} Timings */

/** Runs in the page, before its own script. @param {{ sinkingMs: number, latencyMs: number }} times */
function instrument({ sinkingMs, latencyMs }) {
  /** @type {Timings} */
  const timings = { taps: [], messages: [], sinkings: [] };
  /** A task posted from a frame's callback runs once that frame is laid out and painted. @param {number[]} list @param {number} start */
  function timeToPaint(list, start) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => list.push(performance.now() - start);
    requestAnimationFrame(() => port2.postMessage(null));
  }
  /** @param {number[]} frames */
  function recordFrames(frames) {
    if (performance.now() - (frames[0] ?? 0) > sinkingMs) timings.sinkings.push(frames);
    else requestAnimationFrame(() => recordFrames([...frames, performance.now()]));
  }
  let [liftedAt, wrecks] = [0, 0];
  addEventListener("pointerup", ({ timeStamp }) => {
    liftedAt = timeStamp;
  });
  addEventListener("click", () => timeToPaint(timings.taps, liftedAt), true);
  window.WebSocket = class extends WebSocket {
    /** @param {ConstructorParameters<typeof WebSocket>} address */
    constructor(...address) {
      super(...address);
      this.addEventListener("message", ({ data }) => {
        const start = performance.now();
        const { type, turn, host, guest } = data === "pong" ? {} : JSON.parse(data);
        if (type !== "state" || turn - 2 !== timings.messages.length) return;
        timeToPaint(timings.messages, start);
        if (host.sunk.length + guest.sunk.length > wrecks) recordFrames([start]);
        wrecks = host.sunk.length + guest.sunk.length;
      });
    }

    /** The browser's own throttling leaves sockets alone. @param {string} text @override */
    send(text) {
      setTimeout(() => super.send(text), latencyMs);
    }
  };
  Object.assign(window, { timings });
}

/** Plays a whole game, the host's side by touch. @param {Browser} browser @param {string} url @returns {Promise<Timings>} */
async function play(browser, url) {
  const { host, guest, shots, close } = await openDuel(url);
  const page = await browser.newPage({ ...PHONE, locale: "ar" });
  await page.addInitScript(instrument, { sinkingMs: SINKING_MS, latencyMs: LATENCY_MS });
  const devtools = await page.context().newCDPSession(page);
  await page.goto(`${url}/r/${host.code}#seat=${host.token}`, { waitUntil: "networkidle" });
  const boxes = [];
  for (const at of shots.host) boxes.push(await page.locator(`[data-grid=enemy] [data-cell=${at}]`).boundingBox());
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

  /** @param {{ x: number, y: number }} point */
  async function tap(point) {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await pause(FINGER_DOWN_MS);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  /** @param {number} turn @param {() => Promise<unknown>} fire */
  async function take(turn, fire) {
    const wrecks = () => guest.view.host.sunk.length + (guest.view.guest?.sunk.length ?? 0);
    const before = wrecks();
    await fire();
    await guest.sees((view) => view.turn > turn);
    await pause(wrecks() > before ? SINKING_MS + 2 * LATENCY_MS : BETWEEN_SHOTS_MS);
  }
  for (const [index, box] of boxes.entries()) {
    if (!box) throw new Error("A cell is not on screen.");
    await take(2 * index + 1, () => tap({ x: box.x + box.width / 2, y: box.y + box.height / 2 }));
    if (!guest.view.winner) await take(2 * index + 2, () => guest.fire(shots.guest[index]));
  }
  const timings = await page.evaluate("timings");
  await page.close();
  close();
  return /** @type {Timings} */ (timings);
}

/** The share of a 60 Hz screen's frames that the page did not draw. @param {number[]} frames */
function droppedShare(frames) {
  const due = Math.floor(((frames.at(-1) ?? 0) - (frames[0] ?? 0)) / FRAME_MS);
  return Math.max(0, 1 - (frames.length - 1) / due);
}

/** Prints the figures, and says whether they meet the goals. @param {Browser} browser @param {string} url */
export async function responsiveness(browser, url) {
  const { taps, messages, sinkings } = await play(browser, url);
  const dropped = sinkings.map(droppedShare);
  const percent = (/** @type {number} */ share) => `${(share * 100).toFixed(1)}%`;
  /** @param {string} what @param {number[]} times */
  const timed = (what, times) =>
    `| ${what} is shown (${times.length}) | ${quantile(times, 0.5).toFixed(0)} ms | 9 in 10 within ${quantile(times, 0.9).toFixed(0)} ms | median at most ${GOALS.shownMs} ms |`;
  console.log(`| In a battle, ${SLOWDOWN} times slower | Median | The slow end | Goal |\n| --- | --- | --- | --- |`);
  console.log(`${timed("A tap", taps)}\n${timed("A message", messages)}`);
  console.log(
    `| Frames dropped in a sinking (${dropped.length}) | ${percent(quantile(dropped, 0.5))} | at worst ${percent(quantile(dropped, 1))} | each under ${percent(GOALS.dropped)} |`,
  );
  const met =
    [taps, messages].every((times) => quantile(times, 0.5) <= GOALS.shownMs) && quantile(dropped, 1) < GOALS.dropped;
  if (!met) console.error("A goal was missed.");
  return met;
}
