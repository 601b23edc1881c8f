// Keeps one whole version of the site for when there is no network. The network is always asked for the page first, so
// this can hold nobody to an old version; and storage that is full or blocked only means that there is no copy.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));

const PREFIX = "sufun-";
const CACHE = PREFIX + SITE.version;
/** It is the same for every address, and as a static file it is free. */
const PAGE = "/static-page";
/** A network that is there but carries nothing must not keep the game shut. */
const PATIENCE_MS = 3000;

/** The server was last seen with another version, which is then worth any wait. */
let superseded = false;

/** @param {Response} page */
const isOwnVersion = async (page) => page.ok && (await page.clone().text()).includes(SITE.script);

/** @param {Response} page */
const isOutage = ({ status }) => status === 429 || status >= 500;

async function fetchPage() {
  const page = await fetch(PAGE, { cache: "no-cache", redirect: "manual" });
  if (!isOutage(page)) superseded = !(await isOwnVersion(page));
  return page;
}

/** All or nothing. The page goes in last, so a copy that has one is whole. */
async function keepCopy() {
  try {
    const [page, cache] = [await fetchPage(), await caches.open(CACHE)];
    if (!(await isOwnVersion(page))) throw new Error("A deploy has overtaken this version.");
    await cache.addAll(SITE.files);
    await cache.put(PAGE, page);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** With no `cacheName`, it looks in every copy. @param {RequestInfo} request @param {string} [cacheName] */
const kept = async (request, cacheName) => caches.match(request, { cacheName, ignoreVary: true }).catch(() => {});

/** The last whole copy stays, for the pages of its version that are still open. */
async function dropOldCopies() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE).reverse();
  let spared = false;
  for (const name of older) {
    if (!spared && (await kept(PAGE, name))) spared = true;
    else await caches.delete(name);
  }
}

/** @param {FetchEvent} event @returns {Promise<Response>} */
async function openPage(event) {
  const waitsForNetwork = superseded;
  // Whatever else now answers here, be it release 1, a redirect or another site, is asked for the address itself.
  const served = fetchPage().then(async (page) => ((await isOwnVersion(page)) ? page : fetch(event.request)));
  const copy = await kept(PAGE, CACHE);
  // The browser may have cleared it.
  event.waitUntil(served.then(() => (copy || superseded ? undefined : keepCopy())).catch(() => {}));
  if (!copy) return served;
  const answer = served.then(
    (page) => (isOutage(page) ? copy : page),
    () => {
      // With no network, this version is the only one.
      superseded = false;
      return copy;
    },
  );
  return waitsForNetwork ? answer : Promise.race([answer, new Promise((use) => setTimeout(use, PATIENCE_MS, copy))]);
}

worker.addEventListener("install", (event) => event.waitUntil(keepCopy().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(Promise.all([dropOldCopies(), worker.clients.claim()])));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || pathname.startsWith("/api/")) return;
  // Only under /assets does a name tell its version.
  const hashed = pathname.startsWith("/assets/");
  if (hashed || (SITE.files.includes(pathname) && !superseded))
    event.respondWith(kept(request, hashed ? undefined : CACHE).then((copy) => copy ?? fetch(request)));
  else if (request.mode === "navigate" && !/\.\w+$/.test(pathname)) event.respondWith(openPage(event));
  // The page's own look for a newer version, which its reload will follow.
  else if (pathname === PAGE) event.respondWith(fetchPage());
});
