// Where a battle's news appears on the smallest phone.
import { GUEST_FLEET, openBattle, openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { WORDS } from "../../support/inputs.js";
import { IN_MOTION } from "../../support/phone.js";

const SMALL = { viewport: { width: 320, height: 568 } };

const overlaps = (a, b) => a.y < b.y + b.height && b.y < a.y + a.height && a.x < b.x + b.width && b.x < a.x + a.width;

for (const [motion, options] of Object.entries({ "in motion": IN_MOTION, "with reduced motion": {} }))
  test(`a sinking has a scene across the screen, which leaves the target grid free and ends, ${motion}`, async ({
    newPhone,
  }) => {
    const phone = await newPhone({ language: "ar", ...SMALL, ...options });
    const { page } = phone;
    const { host, guest } = await openBattle(phone.url);
    await page.clock.install();
    await phone.takeSeat(host);
    const [scene, box] = [page.locator(".sinking-scene"), (selector) => page.locator(selector).boundingBox()];
    await phone.fire("A9");
    await guest.fire("I7");
    await phone.hasTurn();
    await phone.pauseClock();

    await phone.fire("B9");
    await expect(scene).toHaveText(/المدمّرة. في القاع!/);
    expect((await scene.boundingBox()).width).toBe(320);
    expect(overlaps(await scene.boundingBox(), await box("[data-grid=enemy]"))).toBe(false);
    await guest.fire("J7");
    await expect(page.locator(".sinking-scene.loss")).toHaveText("غرقت مدمّرتك!");
    expect(overlaps(await box(".sinking-scene.loss"), await box("[data-grid=enemy]"))).toBe(false);

    await page.clock.runFor(2500);
    await expect(scene).toHaveCount(0);
    await expect(page.locator(".own-news")).toHaveText("غرقت مدمّرتك!");
    const news = await box(".own-news");
    const covered = ["[data-grid=own]", "[data-grid=enemy]", "[data-grid=own] [data-cell=J7]"];
    expect((await Promise.all(covered.map(box))).map((part) => overlaps(news, part))).toEqual([true, false, false]);
    await phone.fire("A5");
    await expect(page.locator(".own-news")).toHaveCount(0);
  });

for (const [language, words] of Object.entries(WORDS))
  test(`no toast in ${language} covers a grid`, async ({ newPhone }) => {
    const phone = await newPhone({ language, ...SMALL });
    await phone.takeSeat((await openBattle(phone.url)).guest);
    const texts = Object.keys(words)
      .filter((key) => /^(refused|link|say|next\.called|local|find\.kept|device\.stale|language\.)/.test(key))
      .map((key) => phone.text(key, new Proxy({}, { get: () => "W".repeat(8) })));
    await phone.page.clock.install();
    await phone.pauseClock();
    await phone.cell("enemy", "A1").tap();
    const tooTall = await phone.page.locator(".toast").evaluate((toast, texts) => {
      const { top } = document.querySelector("[data-grid=enemy]").getBoundingClientRect();
      const copy = document.body.appendChild(toast.cloneNode());
      return texts.filter((textContent) => Object.assign(copy, { textContent }).getBoundingClientRect().bottom > top);
    }, texts);
    expect(tooTall).toEqual([]);
  });

test("the dock holds the whole fleet, and its next ship can be dragged to the grid", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.join((await openRoom(phone.url)).code);
  const { page } = phone;
  await expect(page.locator(".dock .ship:visible")).toHaveCount(GUEST_FLEET.length);
  await page.locator(".dock .due").dragTo(page.locator("h1"));
  await page.locator(".dock .due").dragTo(phone.cell("own", "B2"));
  expect(await phone.marked("own", "ship")).toEqual(["B2", "C2", "D2", "E2", "F2"]);
  await expect(page.locator(".dock .ship:visible")).toHaveCount(GUEST_FLEET.length - 1);
  await expect(page.locator(".dock b")).toHaveText(phone.text("ship.battleship"));
});
