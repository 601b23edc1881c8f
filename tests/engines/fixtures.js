import { PHONE } from "../../scripts/harness/browser.js";
import { test as base, expect } from "../support/fixtures.js";
import { startFirefox } from "./firefox.js";
import { Player } from "./player.js";
import { Programs } from "./programs.js";
import { startWebKit } from "./webkit.js";

export { expect };

export const ENGINES = { WebKit: startWebKit, Firefox: startFirefox };

export const test = base.extend({
  engine: ["", { option: true }],

  /** Separate from `player`, so that the programs are ended even if the browser hangs as it starts. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async programs({}, use, testInfo) {
    const programs = new Programs();
    await use(programs);
    await programs.end();
    if (testInfo.status !== "passed") await testInfo.attach("browser's output", { body: programs.output });
  },

  /** A player at a browser with an empty profile. A script error fails the test. */
  async player({ engine, server, programs }, use) {
    const browser = await ENGINES[engine](programs, PHONE.viewport);
    await use(new Player(engine, browser, server.url));
    expect(browser.errors()).toEqual([]);
  },
});
