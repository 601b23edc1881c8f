// What playing with no network weighs, and whether the engine holds up a slow phone's page.
/** @import { Browser, Page } from "@playwright/test" */
import { gzipSync } from "node:zlib";
import { PHONE } from "../scripts/harness/browser.js";
import { CELLS } from "../scripts/harness/client.js";
import { quantile } from "./figures.js";

const SLOWDOWN = 6;

/** Runs in the page, before its own script. It times each request to the engine, and the page's frames meanwhile. */
function instrument() {
  /** @type {{ kind: string, ms: number, frames: number }[]} */
  const asks = [];
  window.Worker = class extends Worker {
    #note = () => {};

    /** It listens before the page does, which draws the answer. @param {string | URL} address */
    constructor(address) {
      super(address);
      this.addEventListener("message", () => this.#note());
    }

    /** @param {any} message @param {any} [transfer] @override */
    postMessage(message, transfer) {
      const kind = Array.isArray(message) && message[0].match(/\\"type\\":\\"(\w+)/)?.[1];
      if (kind) {
        const [start, ask] = [performance.now(), { kind, ms: 0, frames: 0 }];
        const count = () => {
          if (ask.ms) return;
          ask.frames++;
          requestAnimationFrame(count);
        };
        requestAnimationFrame(count);
        this.#note = () => void (ask.ms || asks.push(Object.assign(ask, { ms: performance.now() - start })));
      }
      super.postMessage(message, transfer);
    }
  };
  Object.assign(window, { asks });
}

/** @param {Page} page @param {string} url */
async function weighCopy(page, url) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const files = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0] ?? "");
    return (await cache.keys()).map((request) => request.url);
  });
  /** @param {string[]} addresses */
  async function weigh(addresses) {
    const bodies = await Promise.all(addresses.map(async (address) => (await fetch(address)).arrayBuffer()));
    return `${(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000).toFixed(1)} KB`;
  }
  console.log(
    `| The offline copy, gzipped | ${await weigh([...files, `${url}/sw.js`])} in ${files.length + 1} files |`,
  );
  console.log(`| The engine's part of that | ${await weigh(files.filter((file) => file.includes("/engine")))} |`);
}

/** Plays the hard computer to the end, and opens the review. @param {Page} page */
async function play(page) {
  for (const name of ["Solo", "Hard", "Random fleet", "Confirm fleet"])
    await page.getByRole("button", { name }).click();
  const [over, turn] = [page.locator(".end"), page.locator(".turn.mine")];
  for (const at of CELLS) {
    await over.or(turn).waitFor();
    if (await over.count()) break;
    await page.locator(`[data-grid=enemy] [data-cell=${at}]`).click();
    await page.locator(`[data-grid=enemy] [data-cell=${at}]:not([data-state=empty])`).waitFor();
  }
  await page.getByRole("button", { name: "Review" }).click();
  await page.locator(".review").waitFor();
}

/** @param {Browser} browser @param {string} url */
export async function onDevice(browser, url) {
  const page = await browser.newPage({ ...PHONE, locale: "en" });
  await page.addInitScript(instrument);
  await page.goto(url);
  console.log("| On the device | Figure |\n| --- | --- |");
  await weighCopy(page, url);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await play(page);
  const asks = /** @type {{ kind: string, ms: number, frames: number }[]} */ (await page.evaluate("asks"));
  const shots = asks.filter(({ kind }) => kind === "fire").map(({ ms }) => ms);
  const review = asks.find(({ kind }) => kind === "review");
  console.log(
    `| A shot and the hard computer's reply | median ${quantile(shots, 0.5).toFixed(0)} ms, of ${shots.length} |`,
  );
  console.log(`| That game's review | ${review?.ms.toFixed(0)} ms, in which the page drew ${review?.frames} frames |`);
  await page.close();
}
