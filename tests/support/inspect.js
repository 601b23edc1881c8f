// Checks the layout of whatever a page shows, and its accessibility with axe.
import { readFileSync } from "node:fs";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** Runs in the page. Waits for the width and the fonts, then measures. */
async function measure(width) {
  const root = document.documentElement;
  // Reading a size lays the page out, which is what asks for a font.
  while (root.clientWidth !== width || document.fonts.status !== "loaded") await new Promise(requestAnimationFrame);
  const box = (element) => element.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const parts = all(
    "main :is(.sea, .score, .fleet-status, .turn, .coach, .end .outcome, .rematch, .tools, .review-report, .foot, .match, .join-panel, .title-holders, .with-champion h1, .controls, .advice, .targets, .row-counts, .column-counts, .chart, .hunt-status > .row, .task-end > .stack > .row, .weapons, .tally, .player-grid, .podium, .featured-award, .stage-title, .banner > p, .raid-tv > .pace, .raid-results h1, .raid-phone > .lead), .bar-alert, .placing .timer, .bar > .tool, .bar .reaction, .reactions",
  );
  const textParents = () =>
    all("#app *, .about *").filter(
      (element) =>
        [...element.childNodes].some((node) => node instanceof Text && node.data.trim()) &&
        box(element).width > 1 &&
        !element.closest(".visually-hidden"),
    );
  const describe = (element) =>
    `${element.parentElement.getAttribute("class")} > ${element.getAttribute("class") ?? element.tagName}`;
  // A chart's text is scaled with its picture.
  const fontPixels = (element) =>
    Number.parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
  const playable = all("[role=grid]:not([aria-readonly])").sort((a, b) => box(b).width - box(a).width)[0];
  return {
    screen: document.body.dataset.screen,
    sharedByTwo: all(".table").length > 0,
    scrolls: root.scrollHeight > innerHeight,
    smallestCell: playable && box(playable.querySelector("[data-cell]")).width,
    // The page clips what a screen of fixed height cannot hold, so that would not show as scrolling.
    clipped: parts
      .filter((part) => box(part).bottom > box(document.querySelector("#app")).bottom + 1)
      .map((part) => part.className),
    offScreen: all("main *:not(svg *), header *, dialog *:not(svg *)")
      .filter(
        (element) =>
          !element.closest(".water, .track, .effects, .celebration, .visually-hidden, .name") &&
          (box(element).left < -1 || box(element).right > innerWidth + 1),
      )
      .map((element) => element.className),
    spilling: all(
      ".button, .counters span, .caption, .coach, .odds, .who, .turn, .dock, .own-news, .hint, .report, .turn-note, .tally dt, .score-table > li, .player-grid, .raid-results > .lead",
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
    tinyText: [
      ...new Set(
        textParents()
          .filter((element) => fontPixels(element) < 11.95)
          .map(describe),
      ),
    ],
    overlapping: parts.flatMap((a, index) =>
      parts
        .slice(index + 1)
        .filter((b) => overlap(box(a), box(b)))
        .map((b) => `${a.className} / ${b.className}`),
    ),
  };
}

export async function layoutAt(page, { width, height }) {
  await page.setViewportSize({ width, height });
  return page.evaluate(measure, width);
}

/** Switches language as another tab would, which leaves everything else on screen as it is. */
export function switchLanguage(page, language) {
  return page.evaluate(async (language) => {
    localStorage.setItem("sufun:language", JSON.stringify(language));
    dispatchEvent(new StorageEvent("storage", { key: "sufun:language" }));
    while (document.documentElement.lang !== language) await new Promise(requestAnimationFrame);
  }, language);
}

/** Runs `look` with the page transparent. That moves nothing, and saves drawing it at each size. */
export async function whileTransparent(page, look) {
  const setOpacity = (value) =>
    page.evaluate((value) => document.documentElement.style.setProperty("opacity", value), value);
  await setOpacity("0");
  await look();
  await setOpacity("");
}

/** axe is loaded once for each document, and describes only what fails: either costs as much as its checks. */
export async function axeViolations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
    const { violations } = await window.axe.run(options);
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
  });
}
