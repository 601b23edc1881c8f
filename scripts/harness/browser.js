// How the tests, the benchmark and the pictures start Chromium.

/** Another name for loopback, which the browser treats as any plain-http site. */
export const LAN_NAME = "sufun.test";

export const LAUNCH_OPTIONS = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic", `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`],
};

export const TV = { viewport: { width: 1920, height: 1080 }, hasTouch: false, isMobile: false };
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/**
 * Loads home or an invitation in a page with an empty cache. The bytes are those on the wire, headers included.
 * `formBytes` counts only the files that were asked for by the time that the field was drawn.
 * @param {import("@playwright/test").Page} page @param {string} url
 * @param {{ latency: number, bytesPerSecond: number, slowdown: number }} [throttle]
 */
export async function firstVisit(page, url, throttle) {
  const session = await page.context().newCDPSession(page);
  const visit = { bytes: 0, formBytes: 0, requests: /** @type {string[]} */ ([]), usableMs: 0 };
  /** By each request's id. @type {Map<string, { address: string, bytes: number }>} */
  const files = new Map();
  session.on("Network.requestWillBeSent", ({ requestId, request }) => {
    visit.requests.push(request.url);
    files.set(requestId, { address: request.url, bytes: 0 });
  });
  session.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    visit.bytes += encodedDataLength;
    Object.assign(files.get(requestId) ?? {}, { bytes: encodedDataLength });
  });
  await session.send("Network.enable");
  if (throttle) {
    const { latency, bytesPerSecond, slowdown } = throttle;
    const speeds = { downloadThroughput: bytesPerSecond, uploadThroughput: bytesPerSecond };
    await session.send("Network.emulateNetworkConditions", { offline: false, latency, ...speeds });
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  }
  // Each screen has one field, and is drawn all at once. It is usable when that is there and the page has painted.
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("main input")) return;
      performance.mark("field");
      // That frame asks for the screen's fonts and pictures.
      requestAnimationFrame(() => {
        document.body.getBoundingClientRect();
        performance.mark("drawn");
      });
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(url, { waitUntil: "networkidle" });
  const usable = await page.waitForFunction(() =>
    Math.max(
      ...["field", "first-contentful-paint"].map(
        (name) => performance.getEntriesByName(name)[0]?.startTime ?? Number.NaN,
      ),
    ),
  );
  visit.usableMs = await usable.jsonValue();
  const later = await page.evaluate(() => {
    const drawn = performance.getEntriesByName("drawn")[0]?.startTime ?? Number.POSITIVE_INFINITY;
    return performance.getEntriesByType("resource").flatMap(({ name, startTime }) => (startTime > drawn ? name : []));
  });
  for (const { address, bytes } of files.values()) if (!later.includes(address)) visit.formBytes += bytes;
  return visit;
}
