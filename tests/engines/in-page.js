// Functions that are sent to the page as text, so each must stand alone.

/** The middle of a control, once it is still and a click there would reach it. Otherwise, what is in the way. */
export async function aimAt(selector, label) {
  const front = document.querySelector("dialog[open]") ?? document;
  const isNamed = (control) => (control.getAttribute("aria-label") ?? control.textContent).trim().startsWith(label);
  const control = [...front.querySelectorAll(selector)].find(
    (found) => found.getClientRects().length && isNamed(found),
  );
  if (!control) return { obstacle: "absent" };
  if (control.matches("[aria-disabled=true]")) return { obstacle: "disabled" };
  control.scrollIntoView({ block: "nearest" });
  const middle = () => {
    const { left, top, width, height } = control.getBoundingClientRect();
    return { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
  };
  await new Promise(requestAnimationFrame);
  const before = middle();
  await new Promise(requestAnimationFrame);
  const { x, y } = middle();
  if (x !== before.x || y !== before.y) return { obstacle: "moving" };
  return control.contains(document.elementFromPoint(x, y)) ? { x, y } : { obstacle: "covered" };
}

/** Whether the fonts and images have loaded, and every finite animation has ended. */
export async function isAtRest() {
  // Neither is asked for, nor does anything start to move, until a frame has been drawn.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const isPassing = ({ playState, effect }) => playState === "running" && effect.getComputedTiming().endTime < 5000;
  return (
    document.fonts.status === "loaded" &&
    [...document.images].every((image) => image.complete) &&
    !document.getAnimations().some(isPassing)
  );
}

/** What another engine is likeliest to lay out differently. */
export function layout() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const named = (element) => `${element.localName}.${element.className}`;
  const isOutside = (element) => box(element).left < -1 || box(element).right > innerWidth + 1;
  const isSquare = (element) => Math.abs(box(element).width - box(element).height) <= 1 && box(element).width >= 100;
  return {
    viewport: { width: innerWidth, height: innerHeight },
    direction: getComputedStyle(document.body).direction,
    hasFont: [...document.fonts].some(({ family, status }) => family.includes("Tajawal Arabic") && status === "loaded"),
    scrolls: document.documentElement.scrollHeight > innerHeight,
    brokenImages: [...document.images].filter((image) => !image.naturalWidth).map((image) => image.src),
    offScreen: all(":is(main, header, dialog) *:not(svg *)")
      .filter(
        (element) => !element.closest(".water, .effects, .celebration, .visually-hidden, .name") && isOutside(element),
      )
      .map(named),
    spilling: all(".button, .turn, .hint")
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map(named),
    misshapen: all("[data-grid]")
      .filter((grid) => box(grid).width && !isSquare(grid))
      .map((grid) => grid.dataset.grid),
  };
}

/** From now on, collects in `effectPictures` the different pictures that the worker draws over the enemy's board. */
export function watchStrikes() {
  const pen = new OffscreenCanvas(32, 32).getContext("2d", { willReadFrequently: true });
  globalThis.effectPictures = new Set();
  setInterval(() => {
    const canvas = document.querySelector(".enemy canvas");
    if (!canvas) return;
    pen.reset();
    pen.drawImage(canvas, 0, 0, 32, 32);
    const ink = pen.getImageData(0, 0, 32, 32).data.reduce((sum, value) => sum + value);
    if (ink) globalThis.effectPictures.add(ink);
  }, 100);
}
