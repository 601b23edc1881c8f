// An Arabic-speaking player with a mouse and a keyboard, at either browser.
import { mkdirSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PHONE } from "../../scripts/harness/browser.js";
import { WORDS } from "../support/inputs.js";
import { shapeOf } from "../support/page-modules.js";
import { aimAt, isAtRest, layout } from "./in-page.js";

/** WebDriver's code for the key. */
const ENTER = "\uE007";

const cellOn = (grid, cell) => `[data-grid=${grid}] [data-cell=${cell}]`;

export class Player {
  constructor(engine, browser, url) {
    Object.assign(this, { engine, browser, url });
  }

  evaluate(action, ...args) {
    return this.browser.run(`(${action})(...${JSON.stringify(args)})`);
  }

  /** An `expect` that asks again until it holds. */
  soon(ask, message) {
    return expect.poll(ask, { message, intervals: [50] });
  }

  open(path) {
    return this.browser.open(`${this.url}${path}?lang=ar`);
  }

  reload() {
    return this.browser.reload();
  }

  path() {
    return this.evaluate(() => location.pathname);
  }

  isOn(screen) {
    return this.soon(() => this.evaluate(() => document.body.dataset.screen), "the screen").toBe(screen);
  }

  /** In the dialog if one is open, else in the page. */
  shows(text) {
    const onScreen = () => (document.querySelector("dialog[open]") ?? document.querySelector("#app")).textContent;
    return this.soon(() => this.evaluate(onScreen), "the words on screen").toContain(text);
  }

  /** The names of the cells in a state, in reading order. */
  marked(grid, state) {
    const names = (selector) => [...document.querySelectorAll(selector)].map((cell) => cell.dataset.cell);
    return this.evaluate(names, `[data-grid=${grid}] [data-state=${state}]`);
  }

  async click(selector, label = "") {
    let spot;
    const obstacle = async () => {
      spot = await this.evaluate(aimAt, selector, label);
      return spot.obstacle;
    };
    await this.soon(obstacle, `a way to click ${selector} ${label}`).toBeUndefined();
    const actions = [
      { type: "pointerMove", ...spot, duration: 0 },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.browser.perform({ type: "pointer", id: "mouse", actions });
  }

  press(key) {
    return this.click("button", WORDS.ar[key]);
  }

  async resignFromMenu() {
    await this.press("resign.title");
    await this.shows(WORDS.ar.cancel);
    // A click at once where the last button was could be taken for half of a double click.
    await this.click("dialog h2");
    await this.press("resign.title");
  }

  async typeName(name) {
    await this.click("input[name=name]");
    const actions = [...name, ENTER].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.browser.perform({ type: "key", id: "keyboard", actions });
  }

  /** The next ship must be horizontal, and is left so. */
  async place(ships) {
    for (const ship of ships) {
      const down = !shapeOf(ship).across;
      if (down) await this.press("placing.rotate");
      await this.click(cellOn("own", ship.split("-")[0]));
      if (down) await this.press("placing.rotate");
    }
  }

  hasTurn() {
    const heading = () => document.querySelector("h1")?.textContent;
    return this.soon(() => this.evaluate(heading), "the turn").toBe(WORDS.ar["battle.yourTurn"]);
  }

  async fire(cell) {
    await this.hasTurn();
    await this.click(cellOn("enemy", cell));
    const state = (selector) => document.querySelector(selector)?.dataset.state;
    await this.soon(() => this.evaluate(state, cellOn("enemy", cell)), cell).toMatch(/^(miss|hit|sunk)$/);
  }

  /** Checks that the screen is drawn whole. With SCREENSHOTS set to a folder, it is also saved there. */
  async look(stop, { mayScroll = false } = {}) {
    await this.soon(() => this.evaluate(isAtRest), `${stop} comes to rest`).toBe(true);
    const folder = process.env.SCREENSHOTS;
    if (folder) {
      mkdirSync(folder, { recursive: true });
      const file = `${folder}/${stop}-ar-${this.engine.toLowerCase()}.png`;
      writeFileSync(file, await this.browser.screenshot(), "base64");
    }
    expect.soft(await this.evaluate(layout), stop).toEqual({
      viewport: PHONE.viewport,
      direction: "rtl",
      hasFont: true,
      scrolls: mayScroll ? expect.any(Boolean) : false,
      ...{ brokenImages: [], offScreen: [], spilling: [], misshapen: [] },
    });
  }
}
