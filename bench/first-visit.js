// The weight of a first visit to home and to an invitation, and the time until it can be used on a slow phone.
/** @import { Browser } from "@playwright/test" */
import { firstVisit, PHONE } from "../scripts/harness/browser.js";
import { openRoom } from "../scripts/harness/client.js";
import { milliseconds, quantile } from "./figures.js";

/** Slow 4G, on a processor four times slower than this one. */
const SLOW_PHONE = { latency: 150, bytesPerSecond: 1_600_000 / 8, slowdown: 4 };
const VISITS = 7;
const HOME_GOAL_KB = 75;

/** The run fails if the goal is missed. @param {Browser} browser @param {string} url */
export async function firstVisits(browser, url) {
  const host = await openRoom(url);
  console.log(
    `| Screen | Transferred | Requests | Usable after (median of ${VISITS}) | Goal |\n| --- | --- | --- | --- | --- |`,
  );
  for (const { screen, path, locale, goal } of [
    { screen: "Home", path: "/", locale: "ar", goal: HOME_GOAL_KB },
    { screen: "Home", path: "/", locale: "en" },
    { screen: "An invitation", path: `/r/${host.code}`, locale: "ar" },
  ]) {
    const visits = [];
    while (visits.length < VISITS) {
      const page = await browser.newPage({ ...PHONE, locale, serviceWorkers: "block" });
      visits.push(await firstVisit(page, url + path, SLOW_PHONE));
      await page.close();
    }
    const kilobytes = Math.max(...visits.map(({ bytes }) => bytes)) / 1000;
    const usable = quantile(
      visits.map(({ usableMs }) => usableMs),
      0.5,
    );
    console.log(
      `| ${screen}, ${locale} | ${kilobytes.toFixed(1)} KB | ${visits[0]?.requests.length} | ${usable.toFixed(0)} ms | ${goal ? `at most ${goal} KB` : ""} |`,
    );
    if (goal && kilobytes > goal) process.exitCode = 1;
  }
  host.close();
}

/** What the engine's download costs a new visitor who taps as fast as the page allows. @param {Browser} browser @param {string} url */
export async function firstPractice(browser, url) {
  const [placing, battle] = /** @type {[number[], number[]]} */ ([[], []]);
  while (placing.length < VISITS) {
    const page = await browser.newPage({ ...PHONE, locale: "en", serviceWorkers: "block" });
    const press = (/** @type {string} */ name) => page.getByRole("button", { name }).click();
    await firstVisit(page, url, SLOW_PHONE);
    await press("Solo");
    await press("Hard");
    placing.push(await milliseconds(() => page.locator("[data-grid=own]").waitFor()));
    await press("Random fleet");
    await press("Confirm fleet");
    battle.push(await milliseconds(() => page.locator(".turn.mine").waitFor()));
    await page.close();
  }
  console.log(`| Practice on a first visit | Median of ${VISITS} |\n| --- | --- |`);
  console.log(`| From the tap on a level to the placing screen | ${quantile(placing, 0.5).toFixed(0)} ms |`);
  console.log(`| From confirming a random fleet to the first turn | ${quantile(battle, 0.5).toFixed(0)} ms |`);
}
