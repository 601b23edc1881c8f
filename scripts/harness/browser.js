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
 * @param {import("@playwright/test").Page} page @param {string} url
 * @param {{ latency: number, bytesPerSecond: number, slowdown: number }} [throttle]
 */
export async function firstVisit(page, url, throttle) {
  const session = await page.context().newCDPSession(page);
  const visit = { bytes: 0, requests: /** @type {string[]} */ ([]), usableMs: 0 };
  session.on("Network.requestWillBeSent", ({ request }) => visit.requests.push(request.url));
  session.on("Network.loadingFinished", ({ encodedDataLength }) => {
    visit.bytes += encodedDataLength;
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
  return visit;
}
