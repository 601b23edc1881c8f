// Every screen, in every language, at seven sizes, with the longest names.
// With SCREENSHOTS set to a folder, each is also saved there.
import { expect, test } from "../support/fixtures.js";
import { WORDS } from "../support/inputs.js";
import { axeViolations, layoutAt, unpainted } from "../support/inspect.js";
import { GATHERING_TOURS } from "../support/tours/gathering.js";
import { ON_DEVICE_TOURS } from "../support/tours/on-device.js";
import { ROOM_TOURS } from "../support/tours/rooms.js";

const { SCREENSHOTS } = process.env;
const SIZES = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 844, height: 390 },
  { width: 820, height: 1180, leastCell: 56 },
  { width: 1280, height: 800 },
  { width: 1920, height: 1080, leastCell: 56 },
  { width: 390, height: 664 },
];
/** Where two grids of one size share the screen. */
const LEAST_SHARED_CELL = 44;
/** As televisions' browsers report themselves. */
const TV_SIZES = [
  { width: 1279, height: 720 },
  { width: 960, height: 540 },
];
const LONGEST_NAMES = ["W".repeat(20), "عبد الرحمن الشنقيطيّة"];
/** The screens that must fit with no scrolling. */
const FITTED = /^(curtain|placing|ready|battle|end|review|watch|demo-placing|demo-battle)$/;
/** Nobody scrolls a television. */
const FITTED_ON_A_TV = /^(lobby|stadium|champion)$/;

async function expectToFit(page, stop, language) {
  const forTv = FITTED_ON_A_TV.test(await page.locator("body").getAttribute("data-screen"));
  for (const { leastCell = 24, ...size } of forTv ? [...TV_SIZES, ...SIZES] : SIZES) {
    const where = `${stop}-${language}-${size.width}`;
    const { screen, sharedByTwo, scrolls, smallestCell, ...faults } = await layoutAt(page, size);
    if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${where}.png` });
    expect
      .soft(faults, where)
      .toEqual({ clipped: [], offScreen: [], spilling: [], cutNames: [], small: [], overlapping: [] });
    if (FITTED.test(screen) || stop === "home" || (forTv && size.width >= 960))
      expect.soft(scrolls, `${where} scrolls`).toBe(false);
    const least = sharedByTwo ? Math.min(leastCell, LEAST_SHARED_CELL) : leastCell;
    if (smallestCell) expect.soft(smallestCell, `${where} cell`).toBeGreaterThanOrEqual(least);
  }
}

for (const language of Object.keys(WORDS)) {
  // axe judges markup and colours, which are the same in every language.
  const withAxe = language === "ar";
  for (const [title, tour] of Object.entries({ ...ROOM_TOURS, ...GATHERING_TOURS, ...ON_DEVICE_TOURS })) {
    test(`${title}, in ${language}: every screen fits${withAxe ? ", and axe finds nothing" : ""}`, async ({
      newPhone,
    }) => {
      const phone = await newPhone({ language });
      async function visit(stop, { page } = phone) {
        const look = () => expectToFit(page, stop, language);
        await (SCREENSHOTS ? look() : unpainted(page, look));
        if (withAxe) expect.soft(await axeViolations(page), stop).toEqual([]);
      }
      await tour(phone, visit, language === "ar" ? LONGEST_NAMES : LONGEST_NAMES.toReversed());
    });
  }
}
