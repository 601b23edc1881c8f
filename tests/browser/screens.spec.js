// Every screen, in every language, at seven sizes, with the longest names.
// With SCREENSHOTS set to a folder, each is also saved there.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/fixtures.js";
import { GATHERING_TOURS } from "../support/gathering-tour.js";
import { WORDS } from "../support/inputs.js";
import { ON_DEVICE_TOURS } from "../support/on-device.js";
import { TOURS } from "../support/tour.js";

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

/** Runs in the page. */
function measure() {
  const root = document.documentElement;
  const box = (element) => element.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const parts = all(
    "main :is(.sea, .score, .roster, .turn, .coach, .end .verdict, .rematch, .tools, .findings, .foot, .match, .corner, .honours, .crowned h1, .controls, .goal, .scoreline, .days), .matter, .placing .timer, .bar > .tool, .bar .reaction, .reactions",
  );
  const playable = all("[role=grid]:not([aria-readonly])").sort((a, b) => box(b).width - box(a).width)[0];
  return {
    screen: document.body.dataset.screen,
    scrolls: root.scrollHeight > innerHeight,
    smallestCell: playable && box(playable.querySelector("[data-cell]")).width,
    // The page clips what a screen of fixed height cannot hold, so that would not show as scrolling.
    clipped: parts
      .filter((part) => box(part).bottom > box(document.querySelector("#app")).bottom + 1)
      .map((part) => part.className),
    offScreen: all("main *:not(svg *), header *, dialog *:not(svg *)")
      .filter(
        (element) =>
          !element.closest(".water, .strikes, .celebration, .unseen, .name") &&
          (box(element).left < -1 || box(element).right > innerWidth + 1),
      )
      .map((element) => element.className),
    spilling: all(
      ".button, .counters span, .caption, .coach, .odds, .who, .turn, .next, .hint, .report, .stakes, .figures dt",
    )
      .filter(
        (element) => element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 8,
      )
      .map((element) => element.textContent.trim()),
    // A name that runs out of the line that holds it is cut wherever that line ends, which may be at its start.
    cutNames: all(".name > bdi")
      .filter(
        (name) =>
          box(name).width &&
          (box(name).left < box(name.parentElement).left - 1 || box(name).right > box(name.parentElement).right + 1),
      )
      .map((name) => name.parentElement.textContent),
    small: all("button, a, select, summary, input:not(.choice *)")
      .filter((control) => box(control).width && Math.min(box(control).width, box(control).height) < 43.5)
      .map((control) => control.ariaLabel ?? control.textContent.trim()),
    overlapping: parts.flatMap((a, index) =>
      parts
        .slice(index + 1)
        .filter((b) => overlap(box(a), box(b)))
        .map((b) => `${a.className} / ${b.className}`),
    ),
  };
}

for (const language of Object.keys(WORDS)) {
  for (const [title, tour] of Object.entries({ ...TOURS, ...GATHERING_TOURS, ...ON_DEVICE_TOURS })) {
    test(`${title}, in ${language}: every screen fits, and axe finds nothing`, async ({ newPhone }) => {
      const phone = await newPhone({ language, reducedMotion: "reduce" });
      async function visit(stop, { page } = phone) {
        const forTv = FITTED_ON_A_TV.test(await page.locator("body").getAttribute("data-screen"));
        const sizes = forTv ? [...TV_SIZES, ...SIZES] : SIZES;
        for (const { leastCell = 24, ...size } of sizes) {
          await page.setViewportSize(size);
          await page.waitForFunction((width) => innerWidth === width && document.fonts.status === "loaded", size.width);
          const where = `${stop}-${language}-${size.width}`;
          if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${where}.png` });
          const { screen, scrolls, smallestCell, ...faults } = await page.evaluate(measure);
          expect
            .soft(faults, where)
            .toEqual({ clipped: [], offScreen: [], spilling: [], cutNames: [], small: [], overlapping: [] });
          if (FITTED.test(screen) || (forTv && size.width >= 960)) expect.soft(scrolls, `${where} scrolls`).toBe(false);
          if (stop === "home") expect.soft(scrolls, `${where} scrolls`).toBe(false);
          const least = (await page.locator(".table").count()) ? Math.min(leastCell, LEAST_SHARED_CELL) : leastCell;
          if (smallestCell) expect.soft(smallestCell, `${where} cell`).toBeGreaterThanOrEqual(least);
        }
        const { violations } = await new AxeBuilder({ page })
          .options({ rules: { "target-size": { enabled: true } } })
          .analyze();
        expect
          .soft(
            violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`)),
            stop,
          )
          .toEqual([]);
      }
      await tour(phone, visit, language === "ar" ? LONGEST_NAMES : LONGEST_NAMES.toReversed());
    });
  }
}
