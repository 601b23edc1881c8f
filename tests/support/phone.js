// One player's browser tab, driven as a person would drive it.
import { expect } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { Client, nextToken, postRoom } from "../../scripts/harness/client.js";
import { WORDS } from "./inputs.js";
import { shapeOf } from "./page-modules.js";

/** One right-to-left language and one left-to-right. The screen tests cover every language. */
export const LANGUAGES = ["ar", "en"];

/** For `newPhone` or `test.use`. Otherwise motion is reduced, since a browser with no screen animates in software. */
export const IN_MOTION = { reducedMotion: "no-preference" };

/** Runs in the page. Records toasts and reactions, which can come and go between two polls on a slow machine. */
export function recordToasts() {
  window.recordedToasts = new Set();
  new MutationObserver(() => {
    for (const { textContent } of document.querySelectorAll(".toast, .reaction"))
      window.recordedToasts.add(textContent);
  }).observe(document, { childList: true, characterData: true, subtree: true });
}

/** Runs in the page, as some apps' browsers do. */
export function blockStorage() {
  const get = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get });
}

export class Phone {
  constructor(page, language, url) {
    Object.assign(this, { page, language, url });
  }

  async newTab() {
    return new Phone(await this.page.context().newPage(), this.language, this.url);
  }

  text(key, values = {}) {
    const entry = WORDS[this.language][key];
    return (entry[values.gender] ?? entry.other ?? entry).replace(/\{(\w+)\}/g, (_, name) => values[name]);
  }

  /** The dialog if one is open, else the page. */
  get front() {
    return this.page.locator("dialog[open], #app:not(:has(dialog[open]))");
  }

  button(key, values) {
    return this.front.getByRole("button", { name: this.text(key, values), exact: true });
  }

  press(key, values) {
    return this.button(key, values).click();
  }

  link(key) {
    return this.page.getByRole("link", { name: this.text(key) });
  }

  async fromMenu(key) {
    await this.press("menu.title");
    await this.press(key);
  }

  async resign() {
    await this.fromMenu("resign.title");
    await this.press("resign.title");
  }

  async chooseLanguage(language) {
    await this.front.getByRole("combobox").selectOption(language);
    await expect(this.page.locator("html")).toHaveAttribute("lang", language);
    this.language = language;
  }

  async toggleSetting(setting) {
    await this.press("menu.title");
    await this.page.getByRole("switch", { name: this.text(`setting.${setting}`) }).click();
    await this.press("close");
  }

  cell(grid, cell) {
    return this.page.locator(`[data-grid=${grid}] [data-cell=${cell}]`);
  }

  cells(grid, state) {
    return this.page.locator(`[data-grid=${grid}] [data-state=${state}]`);
  }

  /** The names of the cells in a state, in reading order. */
  marked(grid, state) {
    return this.cells(grid, state).evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));
  }

  isOn(screen) {
    return expect(this.page.locator("body")).toHaveAttribute("data-screen", screen);
  }

  /** Waits until a text is on screen, or was in a toast or a reaction since the last call. */
  async shows(key, values) {
    const passing = () => this.page.evaluate(() => [...(window.recordedToasts ?? [])].join(" ")).catch(() => "");
    // A name that can be cut short is a box of its own, which `innerText` puts on its own line.
    const onScreen = async () =>
      withoutIsolates((await this.front.innerText()) + (await passing())).replaceAll("\n", "");
    await expect.poll(onScreen).toContain(this.text(key, values));
    await this.page.evaluate(() => window.recordedToasts?.clear()).catch(() => {});
  }

  /** What a camera would read from the QR code on screen, or from `only` that one. */
  async scanned(only) {
    await (only ?? this.page.locator("img.qr")).evaluate((image) => image.decode());
    const { data, width, height } = PNG.sync.read(await (only ?? this.page).screenshot({ animations: "disabled" }));
    return jsQR(new Uint8ClampedArray(data), width, height)?.data;
  }

  announces(key, values) {
    return expect.poll(() => this.announcements()).toContain(this.text(key, values));
  }

  async announcements() {
    return (await this.page.locator("#announcer p").allTextContents()).map(withoutIsolates);
  }

  /** As when the screen locks, or another app comes in front. A browser with no screen never hides a page. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** From here on, the page's timers run only when the test says so. Needs `clock.install()`. */
  async pauseClock() {
    // The time must still be in the future when the call arrives, but too near to trigger the page's own timeouts.
    await expect(async () => this.page.clock.pauseAt(await this.page.evaluate(() => Date.now() + 500))).toPass();
  }

  /** From the next page load on, rewrites what the server sends. */
  rewriteMessages(rewrite) {
    return this.page.routeWebSocket(/socket$/, (socket) =>
      socket.connectToServer().onMessage((text) => socket.send(rewrite(text))),
    );
  }

  /** Two real touches at one spot, whatever comes to be under it. */
  async doubleTap(locator, between) {
    const { page } = this;
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    const session = await page.context().newCDPSession(page);
    // Explicit timestamps make these two touches a double tap on any machine, and separate them from earlier ones.
    this.touchedAt = Math.max(this.touchedAt ?? 0, Date.now() / 1000) + 1;
    for (const timestamp of [this.touchedAt, this.touchedAt + 0.12]) {
      const click = await page.evaluateHandle(() => [
        new Promise((clicked) => addEventListener("click", clicked, true)),
      ]);
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
      await session.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp: timestamp + 0.04,
      });
      await click.evaluate(([clicked]) => clicked.then(() => {}));
      if (timestamp === this.touchedAt) await between?.();
    }
  }

  async typeName(name) {
    await this.page.locator("input[name=name]").fill(name);
    await this.page.keyboard.press("Enter");
  }

  /** Presses a button by the start of its name, for one with a second line. */
  open(key) {
    return this.front.getByRole("button", { name: new RegExp(`^${this.text(key)}`) }).click();
  }

  /** Chooses a group game, two players or a stranger from home. */
  async fromParty(key) {
    await this.open("home.party");
    await this.open(key);
  }

  /** Makes the organiser's start button begin a knockout, in place of a raid. */
  async chooseKnockout() {
    await this.page.locator(".plan").click();
    await this.front.locator("input[value=knockout]").check();
    await this.press("plan.done");
  }

  /** Opens "More" in a new game's dialog, and picks any of `preset`, `sea`, `arsenal`, `mode` and `clock` (seconds). */
  async chooseTerms({ arsenal, ...radios }) {
    const picks = Object.entries(radios).filter(([, value]) => value);
    if (!picks.length && !arsenal) return;
    if (!(await this.front.locator("details[open]").count())) await this.front.locator("summary").click();
    for (const [name, value] of picks) await this.front.locator(`input[name=${name}][value="${value}"]`).check();
    if (arsenal) await this.front.getByRole("switch").check();
  }

  /** Makes a room from home, and gives its code. `terms` are those of `chooseTerms`. */
  async create(name = "سارة", terms = {}) {
    await this.page.goto("/");
    await this.press("home.friend");
    await this.chooseTerms(terms);
    await this.typeName(name);
    await this.isOn("invite");
    return this.code;
  }

  /** Starts practice as a player does: from the home screen, or by the button `from` on the current screen. */
  async startPractice(level, { from, ...terms } = {}) {
    if (!from) await this.page.goto("/");
    await this.open(from ?? "home.solo");
    await this.chooseTerms(terms);
    await this.open(`level.${level}`);
    await this.isOn("placing");
  }

  /** Makes a server room against the computer with POST /api/rooms, and opens it as its host. */
  async openBotRoom(level) {
    const token = nextToken();
    const { code } = await (await postRoom(this.url, { name: "Sara", token, bot: level })).json();
    await this.takeSeat({ code, token }, "placing");
  }

  get path() {
    return new URL(this.page.url()).pathname;
  }

  get code() {
    return this.page.url().match(/\/r\/(\d+)/)[1];
  }

  /** The room's link, once the address bar has its pass. */
  async roomLink() {
    await expect(this.page).toHaveURL(/#pass=[0-9a-f]{16}$/);
    return this.page.url();
  }

  async join(code, name = "Omar") {
    await this.page.goto(`/r/${code}`);
    await this.typeName(name);
    await this.isOn("placing");
  }

  /** Enters a party as a player. */
  async enter(link, name, screen = "lobby") {
    await this.page.goto(link);
    await this.typeName(name);
    await this.isOn(screen);
    return Object.assign(this, { name });
  }

  /** Takes over a protocol client's seat, through its private link. */
  async takeSeat(client, screen = "battle") {
    await this.page.goto(`/r/${client.code}#seat=${client.token}`);
    await this.isOn(screen);
    return this;
  }

  async tokenAt(code) {
    return JSON.parse(await this.page.evaluate((key) => sessionStorage.getItem(key), `sufun:room:${code}`)).token;
  }

  /** A protocol client in this tab's seat. */
  async asClient() {
    return new Client(this.url, this.code, await this.tokenAt(this.code)).ready();
  }

  /** Places ships by taps. The next ship must be horizontal, and is left so. */
  async place(ships) {
    // A touch at once where the last button was would be taken for half of a double tap.
    await this.page.locator("h1").click();
    for (const ship of ships) {
      const down = !shapeOf(ship).across;
      if (down) await this.press("placing.rotate");
      await this.cell("own", ship.split("-")[0]).tap();
      if (down) await this.press("placing.rotate");
    }
  }

  async lock(fleet) {
    await this.place(fleet);
    await this.press("placing.confirm");
  }

  async lockAny() {
    await this.isOn("placing");
    await this.press("placing.random");
    await this.press("placing.confirm");
  }

  /** Does what one of the demo's steps asks for. */
  async doStep({ action, at }) {
    if (action === "fire") await this.hasTurn();
    if (action === "next") return this.press("demo.next");
    if (action === "rotate" || action === "undo") return this.press(`placing.${action}`);
    await this.cell(action === "fire" ? "enemy" : "own", at ?? "A1").tap();
  }

  hasTurn() {
    return expect(this.page.locator("h1")).toHaveText(this.text("battle.yourTurn"));
  }

  async fire(cell) {
    await this.hasTurn();
    await this.cell("enemy", cell).tap();
    await expect(this.cell("enemy", cell)).not.toHaveAttribute("data-state", "empty");
  }
}

const withoutIsolates = (text) => text.replace(/[\u2068\u2069]/g, "");
