// Keeps one whole version of the site for offline use. The network is always asked for the page first, so nobody is
// held on an old version. If storage is full or blocked, there is simply no copy.
//
// A page                     From the network. The copy stands in if that fails, gives 429 or 5xx, or is too slow.
// A built file or a picture  From the copy, or else the network. A superseded picture is never served.
// Anything else              Not handled. That includes /api/ and the static pages.

import "./notices.ts";

const worker = globalThis as unknown as ServiceWorkerGlobalScope;

const PREFIX = "sufun-";
const CACHE = PREFIX + SITE.version;
/** The HTML for every address. As a static file, it is not billed. */
const PAGE = "/static-page";
/** A file, a static page, or a short address that leads to one. */
const NOT_THE_GAME = new RegExp(`\\.\\w+$|^/(${SITE.staticPages.join("|")})(/|$)`);
/** A network that is connected but carries nothing must not keep the game from opening. */
const TIMEOUT_MS = 3000;

/** The server was last seen with another version. */
let superseded = false;
/**
 * When the page last found a newer version, and how long that took. Its reload gets twice that time extra, so that a
 * slow network still updates.
 */
let lastCheck = { at: 0, took: 0 };

const isOwnVersion = async (page: Response) => page.ok && (await page.clone().text()).includes(SITE.script);

const isOutage = ({ status }: Response) => status === 429 || status >= 500;

async function fetchPage() {
  const page = await fetch(PAGE, { cache: "no-cache", redirect: "manual" });
  if (!isOutage(page)) superseded = !(await isOwnVersion(page));
  return page;
}

/** Another version's page is useless until the files that it names have loaded. */
async function prefetchAssets(page: Response) {
  const named = (await page.clone().text()).matchAll(/"(\/assets\/[^"]+)"/g);
  await Promise.allSettled(Array.from(named, async ([, path = ""]) => (await fetch(path)).blob()));
  return page;
}

/** Answers the page's own check for a newer version. If there is one, a reload will follow. */
async function checkForUpdate() {
  const [startedAt, page] = [Date.now(), await fetchPage()];
  if (!superseded) return page;
  await prefetchAssets(page);
  lastCheck = { at: Date.now(), took: Date.now() - startedAt };
  return page;
}

/** All or nothing. The page goes in last, so a copy that has one is whole. */
async function saveCopy() {
  try {
    const [page, cache] = [await fetchPage(), await caches.open(CACHE)];
    if (!(await isOwnVersion(page))) throw new Error("A deploy has overtaken this version.");
    // A network's sign-in page can answer 200 for any file.
    await cache.addAll(
      Object.entries(SITE.files).map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" })),
    );
    await cache.put(PAGE, page);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** With no `cacheName`, it searches every copy. */
const cached = async (request: RequestInfo, cacheName?: string) =>
  caches.match(request, { cacheName, ignoreVary: true }).catch(() => {});

/** The last whole copy stays, for the pages of its version that are still open. */
async function dropOldCopies() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE).reverse();
  let spared = false;
  for (const name of older) {
    if (!spared && (await cached(PAGE, name))) spared = true;
    else await caches.delete(name);
  }
}

async function openPage(event: FetchEvent): Promise<Response> {
  const timeout = TIMEOUT_MS + (Date.now() - lastCheck.at < TIMEOUT_MS ? 2 * lastCheck.took : 0);
  // Anything but this version, such as another release or a redirect, is asked for the address itself.
  const served = fetchPage().then(async (page) =>
    (await isOwnVersion(page)) ? page : prefetchAssets(page).then(() => fetch(event.request)),
  );
  const copy = await cached(PAGE, CACHE);
  // The browser may have cleared the copy.
  event.waitUntil(served.then(() => (copy || superseded ? undefined : saveCopy())).catch(() => {}));
  if (!copy) return served;
  const tooLate: Promise<undefined> = new Promise((giveUp) => setTimeout(giveUp, timeout));
  const page = await Promise.race([served, tooLate]).catch(() => {});
  if (page && !isOutage(page)) return page;
  // With no network, this version is the only one.
  superseded = false;
  return copy;
}

/** Only under /assets does a name tell its version, so only those may come from an older copy. */
const cachedOrFetched = async (request: Request, hashed: boolean) =>
  (await cached(request, CACHE)) ?? (hashed ? await cached(request) : undefined) ?? fetch(request);

worker.addEventListener("install", (event) => event.waitUntil(saveCopy().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(Promise.all([dropOldCopies(), worker.clients.claim()])));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || pathname.startsWith("/api/")) return;
  const hashed = pathname.startsWith("/assets/");
  if (hashed || (pathname in SITE.files && !superseded)) event.respondWith(cachedOrFetched(request, hashed));
  else if (request.mode === "navigate" && !NOT_THE_GAME.test(pathname)) event.respondWith(openPage(event));
  else if (pathname === PAGE) event.respondWith(checkForUpdate());
});
