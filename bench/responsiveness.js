// How soon a battle shows a tap and a message on a slow phone, and how smoothly a ship sinks.
/** @import { Browser } from "@playwright/test" */
import { setTimeout as pause } from "node:timers/promises";
import { PHONE } from "../scripts/harness/browser.js";
import { openDuel } from "./duel.js";
import { quantile } from "./figures.js";

const SLOWDOWN = 6;
/** Without it, a shot's reply would land in the frame of its tap. */
const LATENCY_MS = 150;
/** A brisk player's pace, at which one shot's effects are still playing at the next. */
const BETWEEN_SHOTS_MS = 700;
const FINGER_DOWN_MS = 60;
const SINKING_MS = 1400;
const FRAME_MS = 1000 / 60;
const GOALS = { shownMs: 40, dropped: 0.05 };

/** A sinking is the times of its frames. @typedef {{ taps: number[], messages: number[], sinkings: number[][] }} Timings */

/** Runs in the page, before its own script. @param {{ sinkingMs: number, latencyMs: number }} times */
function instrument({ sinkingMs, latencyMs }) {
  /** @type {Timings} */
  const timings = { taps: [], messages: [], sinkings: [] };
  /** A task posted from a frame's callback runs once that frame is laid out and painted. @param {number} start @param {(ms: number) => void} note */
  function timeToPaint(start, note) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => note(performance.now() - start);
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
  addEventListener("click", () => timeToPaint(liftedAt, (ms) => timings.taps.push(ms)), true);
  /** Only those that bring the next shot count. @param {string} data @param {number} ms */
  function noteMessage(data, ms) {
    const { type, turn, host, guest } = data === "pong" ? {} : JSON.parse(data);
    if (type !== "state" || turn - 2 !== timings.messages.length) return;
    timings.messages.push(ms);
    if (host.sunk.length + guest.sunk.length > wrecks) requestAnimationFrame(() => recordFrames([performance.now()]));
    wrecks = host.sunk.length + guest.sunk.length;
  }
  window.WebSocket = class extends WebSocket {
    /** @param {ConstructorParameters<typeof WebSocket>} address */
    constructor(...address) {
      super(...address);
      this.addEventListener("message", ({ data }) => timeToPaint(performance.now(), (ms) => noteMessage(data, ms)));
    }

    /** The browser's own throttling leaves sockets alone. @param {string} text @override */
    send(text) {
      setTimeout(() => super.send(text), latencyMs);
    }
  };
  Object.assign(window, { timings });
}

/** Runs in the worker that draws the shots. */
function instrumentWorker() {
  /** @type {number[][]} */
  const sinkings = [];
  const [seen, request] = [new Set(), requestAnimationFrame];
  let recording = /** @type {number[]} */ ([]);
  addEventListener("message", ({ data }) => {
    const { by, at, report } = data.effects.at(-1) ?? {};
    if (report?.result !== "sunk" || seen.has(by + at)) return;
    seen.add(by + at);
    recording = [];
    sinkings.push(recording);
  });
  /** @param {() => void} draw */
  const requestRecorded = (draw) => request(() => void (recording.push(performance.now()) && draw()));
  Object.assign(self, { sinkings, requestAnimationFrame: requestRecorded });
}

/** Plays a whole game, the host's side by touch. @param {Browser} browser @param {string} url */
async function play(browser, url) {
  const { host, guest, shots, close } = await openDuel(url);
  const page = await browser.newPage({ ...PHONE, locale: "ar", serviceWorkers: "block" });
  await page.addInitScript(instrument, { sinkingMs: SINKING_MS, latencyMs: LATENCY_MS });
  const devtools = await page.context().newCDPSession(page);
  await page.goto(`${url}/r/${host.code}#seat=${host.token}`, { waitUntil: "networkidle" });
  const worker = page.workers()[0] ?? (await page.waitForEvent("worker"));
  await worker.evaluate(instrumentWorker);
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
  const [timings, effects] = [await page.evaluate("timings"), await worker.evaluate("sinkings")];
  await page.close();
  close();
  return { .../** @type {Timings} */ (timings), effects: /** @type {number[][]} */ (effects) };
}

/** The share of a 60 Hz screen's frames that were not drawn. @param {number[]} frames */
function droppedShare(frames) {
  const drawn = frames.filter((time) => time - (frames[0] ?? 0) < SINKING_MS);
  return Math.max(0, 1 - drawn.length / Math.round(SINKING_MS / FRAME_MS));
}

/** Prints the figures, and says whether they meet the goals. @param {Browser} browser @param {string} url */
export async function responsiveness(browser, url) {
  const { taps, messages, sinkings, effects } = await play(browser, url);
  const time = { goal: GOALS.shownMs, judged: 0.5, write: (/** @type {number} */ ms) => `${ms.toFixed(0)} ms` };
  const share = {
    goal: GOALS.dropped,
    judged: 0.9,
    write: (/** @type {number} */ part) => `${(part * 100).toFixed(1)}%`,
  };
  const measures = [
    { what: "A tap is shown", values: taps, ...time },
    { what: "A message is shown", values: messages, ...time },
    { what: "Frames dropped in a sinking, by the page", values: sinkings.map(droppedShare), ...share },
    { what: "The same, by the worker", values: effects.map(droppedShare), ...share },
  ];
  console.log(`| ${SLOWDOWN} times slower | Samples | Median | 9 in 10 | Goal |\n${"| --- ".repeat(5)}|`);
  for (const { what, values, goal, judged, write } of measures)
    console.log(
      `| ${what} | ${values.length} | ${write(quantile(values, 0.5))} | ${write(quantile(values, 0.9))} | ${judged === 0.5 ? "median" : "9 in 10"} under ${write(goal)} |`,
    );
  const missed = measures.filter(({ values, goal, judged }) => !(quantile(values, judged) < goal));
  for (const { what } of missed) console.error(`Missed: ${what}`);
  return !missed.length;
}
