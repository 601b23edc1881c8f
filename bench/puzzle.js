// How soon a day's puzzle appears once the engine has loaded, on a slow phone.
/** @import { Browser, Worker } from "@playwright/test" */
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE } from "../scripts/harness/browser.js";
import { quantile } from "./figures.js";

const SLOWDOWN = 6;
/** On a real network the engine, which is the largest file, comes after the page has drawn. */
const DOWNLOAD_MS = 2000;
const GOAL_MS = 300;
const YEAR = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10));
/** From a Sunday to a Saturday. */
const WEEK = YEAR.slice(3, 10);

/** Runs in the page, before its own script. It notes when the first frame with counts in it has been painted. */
function noteFirstPaint() {
  const note = () => Object.assign(window, { paintedAt: performance.timeOrigin + performance.now() });
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-count]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(note));
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the engine's worker, and gives the milliseconds that each day's puzzle takes. @param {string[]} days */
async function timeEngine(days) {
  const times = [];
  for (const day of days) {
    const start = performance.now();
    await new Promise((answer) => {
      self.postMessage = answer;
      dispatchEvent(new MessageEvent("message", { data: [JSON.stringify({ daily: { day } }), 0, ""] }));
    });
    times.push(performance.now() - start);
  }
  return times;
}

/** @param {Worker} engine */
const loadedAt = (engine) =>
  engine.evaluate(() => {
    const wasm = performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".wasm"));
    return performance.timeOrigin + (wasm ? wasm.startTime + wasm.duration : Number.NaN);
  });

/** @param {number[]} times */
const spread = (times) => `median ${quantile(times, 0.5).toFixed(0)} ms, longest ${Math.max(...times).toFixed(0)} ms`;

/** Chromium slows only the page's thread, so the engine's time is multiplied. @param {Browser} browser @param {string} url */
export async function puzzleTime(browser, url) {
  const [shown, made] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (const day of WEEK) {
    const page = await browser.newPage({ ...PHONE, locale: "ar", serviceWorkers: "block" });
    await page.addInitScript(noteFirstPaint);
    await page.context().route("**/*.wasm", (route) => sleep(DOWNLOAD_MS).then(() => route.continue()));
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const started = page.waitForEvent("worker", (worker) => worker.url().includes("engine"));
    await page.goto(`${url}/local/daily-${day}`);
    const [engine, painted] = [
      await started,
      await page.waitForFunction(() => Reflect.get(window, "paintedAt"), null, { polling: 500 }),
    ];
    const [own = 0, ...year] = await engine.evaluate(timeEngine, made.length ? [day] : [day, ...YEAR]);
    shown.push(Number(await painted.jsonValue()) - (await loadedAt(engine)) + (SLOWDOWN - 1) * own);
    made.push(...year.map((ms) => ms * SLOWDOWN));
    await page.close();
  }
  const isMet = Math.max(...shown) <= GOAL_MS;
  console.log(`| From the engine's loading to a puzzle, over a week | ${spread(shown)}${isMet ? "" : ": MISSED"} |`);
  console.log(`| Making a puzzle, over a year | ${spread(made)} |`);
  return isMet;
}
