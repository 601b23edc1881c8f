import { openBattle } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { IN_MOTION } from "../../support/phone.js";

test.use(IN_MOTION);

async function inBattle(newPhone, prepare) {
  // The headless shell, unlike a phone, gives no wake lock unless it is told to.
  const phone = await newPhone({ permissions: ["screen-wake-lock"] });
  const { host, guest } = await openBattle(phone.url);
  if (prepare) await phone.page.addInitScript(prepare);
  return { phone: await phone.takeSeat(host), host, guest };
}

test("a tap is marked as pending in the same frame, and two fast taps fire one shot", async ({ newPhone }) => {
  const { phone, guest } = await inBattle(newPhone);
  const tapTwice = (cells) =>
    phone.page.evaluate((cells) => {
      for (const cell of cells) document.querySelector(`[data-grid=enemy] [data-cell=${cell}]`).click();
      return [...document.querySelectorAll(".pending")].map(({ dataset }) => dataset.cell);
    }, cells);
  expect(await tapTwice(["C6", "C6"])).toEqual(["C6"]);
  await guest.fire("E5");
  await phone.shows("battle.shot", { turn: 3 });
  expect(await tapTwice(["D6", "E6"])).toEqual(["D6"]);
  await guest.sees(({ turn }) => turn === 4);
  expect((await guest.fire("E6")).host.shots).toEqual(["C6", "D6"]);
});

test("the own grid, a tried cell and a tap out of turn fire nothing @quick", async ({ newPhone }) => {
  const { phone, guest } = await inBattle(newPhone);
  await phone.cell("own", "D6").tap();
  await phone.fire("C6");
  await phone.cell("enemy", "D6").tap();
  await phone.shows("refused.not_your_turn");
  await guest.fire("E5");
  await phone.hasTurn();
  await phone.cell("enemy", "C6").tap();
  await phone.shows("refused.already_fired");
  expect((await guest.act("sync")).host.shots).toEqual(["C6"]);
});

test("a sinking names the ship and dims its sides, not its corners, and nothing shifts", async ({ newPhone }) => {
  const { phone, guest } = await inBattle(newPhone);
  const boxes = () =>
    phone.page
      .locator("[data-grid], .turn, .panel")
      .evaluateAll((all) => all.map((part) => JSON.stringify(part.getBoundingClientRect())));
  await phone.page.evaluate(() => document.fonts.ready);
  const before = await boxes();
  await phone.fire("A9");
  expect(await boxes()).toEqual(before);
  await expect(phone.page).toHaveTitle(phone.text("pageTitle"));
  await guest.fire("E5");
  await expect(phone.page).toHaveTitle(phone.text("titleYourTurn"));
  await phone.fire("B9");
  await phone.shows("result.youSank", { ship: "Destroyer" });
  expect(await boxes()).toEqual(before);
  await expect(phone.page.locator(".fleet-status .wreck")).toContainText(["Destroyer"]);
  const dimmed = await phone.page.locator(".dim").evaluateAll((cells) => cells.map(({ dataset }) => dataset.cell));
  expect(dimmed).toEqual(["A8", "B8", "C9", "A10", "B10"]);
  await guest.fire("E6");
  await phone.fire("C9");
});

test("the settings to confirm each shot and to cover the fleet survive a reload", async ({ newPhone }) => {
  const { phone, guest } = await inBattle(newPhone);
  await phone.toggleSetting("aim");
  await phone.toggleSetting("cover");
  await phone.page.reload();
  for (const cell of ["A1", "C6"]) await phone.cell("enemy", cell).tap();
  await expect(phone.page.locator(".own .ship, [data-state=ship]")).toHaveCount(0);
  expect((await guest.act("sync")).turn).toBe(1);
  await phone.press("battle.fireAt", { cell: "C6" });
  await guest.fire("A1");
  await phone.hasTurn();
  for (const cell of ["D6", "D6"]) await phone.cell("enemy", cell).tap();
  expect((await guest.sees(({ turn }) => turn === 4)).host.shots).toEqual(["C6", "D6"]);
  await expect(phone.cell("own", "A1")).toHaveAccessibleName("A1, hit");
});

test("a hit sounds and vibrates unless sound is off, and the screen is kept awake in battle", async ({ newPhone }) => {
  const { phone, guest } = await inBattle(newPhone, () => {
    window.calls = [];
    for (const [type, method] of [
      [OscillatorNode, "start"],
      [Navigator, "vibrate"],
      [WakeLock, "request"],
    ]) {
      const real = type.prototype[method];
      type.prototype[method] = function (...args) {
        window.calls.push(method);
        return real.apply(this, args);
      };
    }
  });
  const drain = () => phone.page.evaluate(() => window.calls.splice(0));
  expect(await drain()).toEqual(["request"]);
  await phone.page.clock.install();
  await phone.fire("A1");
  await guest.fire("E5");
  await phone.fire("B1");
  // The sound plays when the shot's animation lands.
  await phone.page.clock.runFor(1000);
  expect(await drain()).toEqual(expect.arrayContaining(["start", "vibrate"]));
  await phone.toggleSetting("sound");
  await guest.fire("A1");
  await phone.fire("C1");
  await phone.page.clock.runFor(1000);
  expect(await drain()).toEqual([]);
});

test("a wake lock that was refused before any tap is requested again after one", async ({ newPhone }) => {
  const { phone } = await inBattle(newPhone, () => {
    // As Safari behaves.
    addEventListener("pointerdown", () => Object.assign(window, { tapped: true }));
    WakeLock.prototype.request = async () => {
      if (!window.tapped) throw new DOMException("No gesture", "NotAllowedError");
      window.locked = true;
    };
  });
  await phone.fire("C6");
  expect(await phone.page.evaluate(() => window.locked)).toBe(true);
});

test('the "not your turn" toast goes when the turn comes, and a lost ship is reported as a loss', async ({
  newPhone,
}) => {
  const { phone, guest } = await inBattle(newPhone);
  await phone.fire("C6");
  await guest.fire("I7");
  await phone.fire("D6");
  await phone.cell("enemy", "E6").tap();
  await phone.shows("refused.not_your_turn");
  await guest.fire("J7");
  await phone.hasTurn();
  expect(await phone.page.locator(".toast").count()).toBe(0);
  await phone.shows("lost.destroyer");
});

test("on every phone in portrait, the enemy's grid has the full width", async ({ newPhone }) => {
  const { phone } = await inBattle(newPhone);
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [390, 664],
    [390, 844],
    [414, 715],
    [430, 700],
    [447, 700],
  ]) {
    await phone.page.setViewportSize({ width, height });
    await expect
      .poll(async () => (await phone.page.locator(".enemy .sea").boundingBox()).width, `${width} × ${height}`)
      .toBeGreaterThan(width - 20);
  }
});

test("a shot is fired as the finger lifts, but a slide or a long press is left to the browser", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await phone.takeSeat((await openBattle(phone.url, { mode: "salvo" })).host);
  await phone.page.evaluate(() => {
    window.atTheLift = [];
    addEventListener("touchend", () => window.atTheLift.push(document.querySelectorAll(".pending").length));
    // So that nothing else fires.
    addEventListener("click", (click) => click.isTrusted && click.stopPropagation(), true);
  });
  const { x, y } = await phone.cell("enemy", "C6").boundingBox();
  const devtools = await phone.page.context().newCDPSession(phone.page);
  const start = Date.now() / 1000;
  for (const [index, [slide, seconds]] of [
    [12, 0.1],
    [0, 0.6],
    [3, 0.1],
  ].entries()) {
    const touch = (type, after, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + 2 * index + after });
    await touch("touchStart", 0, { x: x + 9, y: y + 9 });
    if (slide) await touch("touchMove", 0.05, { x: x + 9 + slide, y: y + 9 });
    await touch("touchEnd", seconds);
  }
  await expect.poll(() => phone.page.evaluate(() => window.atTheLift)).toEqual([0, 0, 1]);
});
