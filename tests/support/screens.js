// Checks each screen of a tour in every language, at seven sizes, with the longest names.
// With SCREENSHOTS set to a folder, each is also saved there.
import { expect } from "@playwright/test";
import { PHONE } from "../../scripts/harness/browser.js";
import { WORDS } from "./inputs.js";
import { axeViolations, layoutAt, switchLanguage, whileTransparent } from "./inspect.js";

const { SCREENSHOTS } = process.env;
const SIZES = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 844, height: 390 },
  { width: 820, height: 1180, leastCell: 56 },
  { width: 1280, height: 800 },
  { width: 1920, height: 1080, leastCell: 56 },
  PHONE.viewport,
];
/** Where two grids of one size share the screen. */
const LEAST_SHARED_CELL = 44;
/** As televisions' browsers report themselves. */
const TV_SIZES = [
  { width: 1279, height: 720 },
  { width: 960, height: 540 },
];
/** The opponent gets the wider name, since most sentences include it. */
const LONGEST_NAMES = ["عبد الرحمن الشنقيطيّة", "W".repeat(20)];
/** The screens that must fit with no scrolling. */
const FITTED =
  /^(hand-over|placing|ready|replay|battle|end|review|exercise|watch|hunt|race|place|demo-placing|demo-battle)$/;
const FITTED_STOPS = /^home(-many|-resume|-party|-rival|-offline)?$/;
/** Nobody scrolls a television. */
const FITTED_ON_A_TV = /^(lobby|tv|champion|raid-tv|raid-results)$/;

/** Lists the current screen's layout faults at each size. */
export async function layoutFaults(page, stop, language) {
  const forTv = FITTED_ON_A_TV.test(await page.locator("body").getAttribute("data-screen"));
  const found = [];
  for (const { leastCell = 24, ...size } of forTv ? [...TV_SIZES, ...SIZES] : SIZES) {
    const where = `${stop}-${language}-${size.width}`;
    const { screen, sharedByTwo, scrolls, smallestCell, ...faults } = await layoutAt(page, size);
    if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${where}.png` });
    for (const [fault, parts] of Object.entries(faults))
      found.push(...parts.map((part) => `${where} ${fault}: ${part}`));
    const mustFit = FITTED.test(screen) || FITTED_STOPS.test(stop) || (forTv && size.width >= 960);
    if (mustFit && scrolls) found.push(`${where} scrolls`);
    const least = sharedByTwo ? Math.min(leastCell, LEAST_SHARED_CELL) : leastCell;
    if (smallestCell && smallestCell < least) found.push(`${where} has cells of ${smallestCell} px`);
  }
  return found;
}

/**
 * Runs `tour(phone, visit, names)`, which calls `visit(name)` on each screen to check. Reaching a screen costs more
 * than checking it, so the tour runs once and the page switches language at each stop.
 */
export async function checkTour(newPhone, tour) {
  const phone = await newPhone({ language: "ar" });
  async function visit(stop, { page } = phone) {
    // axe judges markup and colours, which are the same in every language.
    await layoutAt(page, PHONE.viewport);
    expect.soft(await axeViolations(page), stop).toEqual([]);
    async function look() {
      for (const language of Object.keys(WORDS)) {
        await switchLanguage(page, language);
        expect.soft(await layoutFaults(page, stop, language)).toEqual([]);
      }
      await switchLanguage(page, phone.language);
    }
    await (SCREENSHOTS ? look() : whileTransparent(page, look));
  }
  await tour(phone, visit, LONGEST_NAMES);
}
