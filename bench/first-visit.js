// The weight of a first visit to home and to an invitation, and the time until it can be used on a slow phone.
/** @import { Browser } from "@playwright/test" */
import { firstVisit, PHONE } from "../scripts/harness/browser.js";
import { openRoom } from "../scripts/harness/client.js";
import { milliseconds, quantile, ratioRow } from "./figures.js";

/** Slow 4G, on a processor four times slower than this one. */
const SLOW_PHONE = { latency: 150, bytesPerSecond: 1_600_000 / 8, slowdown: 4 };
const VISITS = 7;
const [HOME_GOAL_KB, INVITATION_GOAL_KB] = [65, 80];

/** The run fails if a goal is missed. @param {Browser} browser @param {string} url */
export async function firstVisits(browser, url) {
  const host = await openRoom(url);
  const screens = [
    { name: "Home", path: "/", locale: "ar", goal: HOME_GOAL_KB },
    { name: "An invitation", path: `/r/${host.code}`, locale: "ar", goal: INVITATION_GOAL_KB },
    { name: "Home", path: "/", locale: "en" },
  ].map((screen) => ({ ...screen, visits: /** @type {Awaited<ReturnType<typeof firstVisit>>[]} */ ([]) }));
  // They take turns, so that the host's load falls on all alike.
  for (let round = 0; round < VISITS; round++)
    for (const { path, locale, visits } of screens) {
      const page = await browser.newPage({ ...PHONE, locale, serviceWorkers: "block" });
      visits.push(await firstVisit(page, url + path, SLOW_PHONE));
      await page.close();
    }
  host.close();

  console.log(`| Screen | For its form | Usable after (median of ${VISITS}) | In all | Goal |\n${"| --- ".repeat(5)}|`);
  const times = screens.map(({ visits }) => visits.map(({ usableMs }) => usableMs));
  for (const [index, { name, locale, goal, visits }] of screens.entries()) {
    const [form = 0, all = 0] = /** @type {const} */ (["formBytes", "bytes"]).map(
      (field) => Math.max(...visits.map((visit) => visit[field])) / 1000,
    );
    const [usable, whole] = [
      quantile(times[index] ?? [], 0.5),
      `${all.toFixed(1)} KB, ${visits[0]?.requests.length} requests`,
    ];
    console.log(
      `| ${name}, ${locale} | ${form.toFixed(1)} KB | ${usable.toFixed(0)} ms | ${whole} | ${goal ? `at most ${goal} KB` : ""} |`,
    );
    if (goal && form > goal) process.exitCode = 1;
  }
  const [home = [], invitation = []] = times;
  const [measure, ratio, , goal, met] = ratioRow("An invitation's time beside home's", invitation, home, { most: 1 });
  console.log(`\n${measure}: ${ratio}, ${goal}${met ? "" : ": MISSED"}`);
  if (!met) process.exitCode = 1;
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
