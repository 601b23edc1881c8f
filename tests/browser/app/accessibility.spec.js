import { GUEST_FLEET, HOST_FLEET, joinRoom, openBattle, waterAround } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { cellsOf, positionOf, shapeOf } from "../../support/page-modules.js";
import { LANGUAGES } from "../../support/phone.js";

const DESKTOP = { isMobile: false, hasTouch: false, viewport: { width: 1280, height: 800 } };

async function tabTo({ page }, target) {
  await target.waitFor();
  for (let presses = 0; presses < 20; presses++) {
    if (await target.evaluate((element) => element.contains(document.activeElement))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

async function choose(phone, key) {
  await tabTo(phone, phone.button(key));
  await phone.page.keyboard.press("Enter");
}

async function arrowTo({ page }, cell) {
  const from = positionOf(await page.evaluate(() => document.activeElement.dataset.cell));
  const to = positionOf(cell);
  for (const [distance, forward, back] of [
    [to.x - from.x, "ArrowRight", "ArrowLeft"],
    [to.y - from.y, "ArrowDown", "ArrowUp"],
  ]) {
    for (let step = 0; step < Math.abs(distance); step++) await page.keyboard.press(distance > 0 ? forward : back);
  }
}

test("a whole game by keyboard alone, in Arabic", async ({ newPhone }) => {
  const phone = await newPhone({ ...DESKTOP, language: "ar" });
  const { page } = phone;
  await page.goto("/");
  await choose(phone, "home.friend");
  await page.keyboard.type("Sara");
  await page.keyboard.press("Enter");
  await phone.isOn("invite");
  const guest = await joinRoom(phone.url, phone.code);
  await tabTo(phone, page.locator("[data-grid=own]"));
  for (const ship of HOST_FLEET) {
    await arrowTo(phone, cellsOf(ship)[0]);
    for (const key of shapeOf(ship).across ? ["Enter"] : ["r", "Enter", "R"]) await page.keyboard.press(key);
  }
  await choose(phone, "placing.confirm");
  await guest.act("lock", { fleet: GUEST_FLEET });

  await tabTo(phone, page.locator("[data-grid=enemy]"));
  const misses = waterAround(HOST_FLEET);
  for (const at of GUEST_FLEET.flatMap(cellsOf)) {
    await phone.hasTurn();
    await arrowTo(phone, at);
    await expect(phone.cell("enemy", at)).toHaveCSS("outline-style", "solid");
    await page.keyboard.press("Enter");
    const { phase } = await guest.sees(({ host }) => host.shots.includes(at));
    if (phase === "battle") await phone.shows("battle.shot", { turn: (await guest.fire(misses.pop())).turn });
  }
  await expect(page.getByRole("heading", { name: phone.text("end.won") })).toBeFocused();
  await choose(phone, "rematch.offer");
  await expect(phone.button("rematch.withdraw")).toBeFocused();
});

test("a grid is one tab stop of named cells, and dialogs give the focus back @quick", async ({ newPhone }) => {
  const phone = await newPhone(DESKTOP);
  const { page } = phone;
  await phone.takeSeat((await openBattle(phone.url)).host);
  const enemy = page.getByRole("grid", { name: "Opponent’s grid" });
  await expect(enemy.getByRole("row")).toHaveCount(10);
  await expect(enemy.getByRole("gridcell", { name: /^[A-J]\d+, open water$/ })).toHaveCount(100);
  await tabTo(phone, enemy);
  await arrowTo(phone, "C6");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("gridcell", { name: "A1, ship, Submarine" })).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(phone.cell("enemy", "C6")).toBeFocused();

  await choose(phone, "menu.title");
  await choose(phone, "resign.title");
  await expect(phone.button("cancel")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(phone.button("menu.title")).toBeFocused();
});

for (const language of LANGUAGES) {
  test(`each shot, sinking and turn is announced once, in ${language}`, async ({ newPhone }) => {
    const phone = await newPhone({ language });
    const { host, guest } = await openBattle(phone.url);
    await phone.takeSeat(host);
    await phone.fire("A9");
    await guest.fire("E5");
    await phone.hasTurn();
    // A new socket brings the same state again.
    await phone.page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(phone.page.locator(".reconnecting")).toHaveCount(0);
    await phone.fire("B9");
    await guest.act("resign");
    await phone.isOn("end");
    const say = phone.text.bind(phone);
    await expect
      .poll(() => phone.announcements())
      .toEqual([
        say("say.yourShot", { cell: "A9", result: say("result.hit") }),
        say("battle.theirTurn", { name: "Omar" }),
        say("say.shot", { name: "Omar", cell: "E5", result: say("result.miss") }),
        say("battle.yourTurn"),
        say("say.yourShot", { cell: "B9", result: say("result.youSank", { ship: say("ship.destroyer") }) }),
        say("battle.theirTurn", { name: "Omar" }),
        say("end.won"),
        say("story.lead", { own: 2, theirs: 0 }),
      ]);
  });
}

test("at 200% zoom, with forced colours and reduced motion, the whole battle is in view and nothing animates", async ({
  newPhone,
}) => {
  const zoomed = { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2, isMobile: false };
  const phone = await newPhone({ ...zoomed, forcedColors: "active", reducedMotion: "reduce" });
  await phone.takeSeat((await openBattle(phone.url)).host);
  await phone.fire("A1");
  for (const part of await phone.page.locator("[data-grid], .turn, .panel").all())
    await expect(part).toBeInViewport({ ratio: 0.99 });
  const mark = await phone.cell("enemy", "A1").evaluate((cell) => getComputedStyle(cell).backgroundImage);
  expect(mark).toContain("rgb(255, 74, 61)");
  expect(await phone.page.evaluate(() => document.getAnimations().length)).toBe(0);
});
