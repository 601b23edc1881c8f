// The offline copy: what works with the server stopped, and that it never blocks an update.
import { once } from "node:events";
import { createServer } from "node:http";
import { HOST_FLEET, openBattle } from "../../../scripts/harness/client.js";
import { TITLE, test, VICTORY } from "../../support/dev-copy.js";
import { expect } from "../../support/fixtures.js";
import { startNetwork } from "../../support/network.js";
import {
  computersFleet,
  finishHunt,
  hostWins,
  openTask,
  placeBoth,
  startTwoPlayers,
  TABLET,
  waitForOfflineCopy,
} from "../../support/on-device.js";
import { cellsOf, STEPS } from "../../support/page-modules.js";

/** Each copy's paths, oldest first. */
const copies = ({ page }) =>
  page.evaluate(async () => {
    const paths = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
    return Promise.all((await caches.keys()).map(paths));
  });

/** Has the browser look for a newer service worker, and gives the state in which that ends. */
const update = ({ page }) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.getRegistration()).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    return worker.state;
  });

async function devtools({ page }, method, params) {
  return (await page.context().newCDPSession(page)).send(method, params);
}

/** With the browser's own cache emptied, only the offline copy is left to serve a file. */
async function visitOnce(newPhone, url, options) {
  const phone = await newPhone({ url, serviceWorkers: "allow", ...options });
  await phone.page.goto("/");
  await waitForOfflineCopy(phone);
  await devtools(phone, "Network.clearBrowserCache");
  return phone;
}

test("after one visit to home, practice, the daily puzzle, a task and two players are played out with the server stopped", async ({
  newPhone,
  ownServer,
}) => {
  const server = await ownServer();
  const phone = await visitOnce(newPhone, server.url, { language: "ar" });
  await server.kill();

  await phone.startPractice("hard", { mode: "streak" });
  await phone.lock(HOST_FLEET);
  await phone.hasTurn();
  for (const at of (await computersFleet(phone)).flatMap(cellsOf)) await phone.fire(at);
  await phone.shows("end.won");
  await phone.press("review.open");
  await phone.shows("review.position", { step: 1, total: 17 });

  await phone.page.goto("/daily");
  await finishHunt(phone);
  await openTask(phone, "first-hit");
  await finishHunt(phone);

  await phone.page.setViewportSize(TABLET);
  await phone.page.goto("/");
  await phone.chooseLanguage("fr");
  await startTwoPlayers(phone);
  await placeBoth(phone);
  await hostWins(phone);
  await phone.shows("end.winner", { name: "Sara" });
  await expect(phone.page.locator("[data-state=ship]")).toHaveCount(0);
  await phone.press("review.open");
  await phone.shows("review.position", { step: 1, total: 33 });
  await phone.press("review.close");
  await phone.press("rematch.offer");
  await expect(phone.page.locator(".hand-over .wins b")).toHaveText(["1", "0"]);
  await placeBoth(phone);
  await phone.shows("battle.theirTurn", { name: "Omar" });

  await phone.page.goto("/demo");
  await phone.doStep(STEPS[0]);
  await phone.shows(STEPS[0].feedback);
  await phone.fromMenu("rules.title");
  await phone.shows("rules.daily");
  expect(await phone.page.evaluate(() => [...document.fonts].filter(({ status }) => status === "error"))).toEqual([]);
});

test("nothing under /api/ is cached, and features that need the network say so and recover with it", async ({
  newPhone,
  network,
}) => {
  const phone = await visitOnce(newPhone, network.url);
  const code = await phone.create();
  await phone.scanned();
  await phone.page.goto("/");
  await phone.shows("game.noGuest");
  expect((await copies(phone)).flat().filter((path) => path.includes("api") || path.includes(code))).toEqual([]);

  network.cutOff();
  await phone.page.reload();
  await phone.shows("game.unchecked");
  await phone.press("home.friend");
  await phone.press("create.room");
  await phone.shows("create.unreachable");
  await phone.press("close");
  await phone.fromParty("home.find");
  await phone.shows("find.down");
  await phone.press("find.stop");
  await phone.page.context().setOffline(true);
  await phone.shows("home.offline");
  await phone.page.locator(".resume").click();
  await phone.shows("notice.offline.why");
  network.reachable = true;
  await phone.page.context().setOffline(false);
  await phone.isOn("invite");
});

test("the page opens on a network that never answers, and an offline copy that was cleared is rebuilt @quick", async ({
  newPhone,
  network,
}) => {
  const phone = await visitOnce(newPhone, network.url);
  const whole = await copies(phone);
  await devtools(phone, "Storage.clearDataForOrigin", { origin: network.url, storageTypes: "cache_storage" });
  await phone.page.reload();
  await expect.poll(() => copies(phone)).toEqual(whole);
  network.ignores = /./;
  await phone.page.goto("/daily");
  await phone.isOn("battle");
});

test("through a deploy an open page keeps its own files, and then the page and its offline copy update", async ({
  newPhone,
  site,
}) => {
  const phone = await visitOnce(newPhone, site.url, { language: "fr" });
  const { host, guest } = await openBattle(site.url);
  await phone.takeSeat(host);
  await site.deploy(VICTORY, "A newer victory");
  expect(await update(phone)).toBe("activated");
  // The server no longer has this page's English.
  await phone.chooseLanguage("en");
  await phone.fire("C6");
  await (await guest.again()).act("resign");
  await phone.shows("end.won");
  await expect(phone.page.locator("h1")).toHaveText("A newer victory");

  await site.deploy(TITLE, "Newest");
  expect(await update(phone)).toBe("activated");
  expect(await copies(phone)).toHaveLength(2);
  await site.kill();
  await phone.page.goto("/");
  await expect(phone.page).toHaveTitle("Newest");
});

test("an update that is half fetched or over quota leaves the old offline copy intact, and a reload still updates", async ({
  newPhone,
  site,
}) => {
  const network = await startNetwork(site.url);
  const [halfFetched, full] = [await visitOnce(newPhone, network.url), await visitOnce(newPhone, site.url)];
  const whole = await copies(full);
  const { usage } = await devtools(full, "Storage.getUsageAndQuota", { origin: site.url });
  await devtools(full, "Storage.overrideQuotaForOrigin", { origin: site.url, quotaSize: usage + 50_000 });
  // Neither may reload by itself meanwhile.
  for (const phone of [halfFetched, full]) await phone.press("menu.title");
  await site.deploy(TITLE, "Newer");
  network.drops = /\/fr-/;
  for (const phone of [halfFetched, full]) {
    expect(await update(phone)).toBe("redundant");
    expect(await copies(phone)).toEqual(whole);
    await phone.page.reload();
    await expect(phone.page).toHaveTitle("Newer");
  }

  network.cutOff();
  await halfFetched.page.goto("/daily");
  await halfFetched.isOn("battle");
  await expect(halfFetched.page).toHaveTitle(/Harb al-Sufun/);
  Object.assign(network, { reachable: true, drops: null });
  await expect.poll(() => update(halfFetched)).toBe("activated");
  network.cutOff();
  await halfFetched.page.goto("/");
  await expect(halfFetched.page).toHaveTitle("Newer");
  network.close();
});

test("on a network so slow that the offline copy opens first, the page updates even if the copy cannot", async ({
  newPhone,
  site,
}) => {
  const network = await startNetwork(site.url);
  const phone = await visitOnce(newPhone, network.url);
  await phone.page.goto("about:blank");
  await site.deploy(TITLE, "Newer");
  Object.assign(network, { drops: /sw\.js/, delays: /static-page/ });
  await phone.page.goto("/");
  await expect(phone.page).toHaveTitle(/Harb al-Sufun/);
  await expect(phone.page).toHaveTitle("Newer", { timeout: 60_000 });
  network.close();
});

test("after a deploy, the offline copy still opens if the network hangs once the new HTML has arrived", async ({
  newPhone,
  site,
}) => {
  const network = await startNetwork(site.url);
  const phone = await visitOnce(newPhone, network.url);
  await phone.page.goto("about:blank");
  await site.deploy(TITLE, "Newer");
  for (const ignores of [/\/assets\/|sw\.js/, /./]) {
    network.ignores = ignores;
    await phone.page.goto("/daily");
    await phone.isOn("battle");
    await expect(phone.page).toHaveTitle(/Harb al-Sufun/);
  }
  network.close();
});

test("a captive portal's answer for one file is never cached", async ({ newPhone, network }) => {
  network.captivePortal = /engine.*\.wasm/;
  const phone = await newPhone({ url: network.url, serviceWorkers: "allow" });
  // The page fetches the engine for itself once the copy has failed.
  await Promise.all([phone.page.waitForEvent("worker"), phone.page.goto("/")]);
  expect(await copies(phone)).toEqual([]);
  network.captivePortal = null;
  await phone.page.goto("/daily");
  await phone.isOn("battle");
  await waitForOfflineCopy(phone);
});

test("the offline copy never hides a redirect, or another site that has taken the address", async ({
  newPhone,
  server,
}) => {
  const network = await startNetwork(server.url);
  const phone = await visitOnce(newPhone, network.url);
  network.close();
  let moved = false;
  const other = createServer(({ url }, response) =>
    moved ? response.writeHead(302, { location: server.url + url }).end() : response.end(`Another site at ${url}`),
  );
  await once(other.listen(new URL(network.url).port, "127.0.0.1"), "listening");
  await phone.page.goto("/demo");
  await expect(phone.page.locator("body")).toHaveText("Another site at /demo");
  moved = true;
  await phone.page.goto("/demo");
  await expect(phone.page).toHaveURL(`${server.url}/demo`);
  other.close().closeAllConnections();
});

test("an offline copy that cannot be read is bypassed", async ({ newPhone, network }) => {
  const phone = await visitOnce(newPhone, network.url);
  await phone.page
    .context()
    .serviceWorkers()[0]
    .evaluate(() => {
      for (const method of ["match", "open", "delete"]) caches[method] = () => Promise.reject(new DOMException());
    });
  await phone.page.goto("/daily");
  await phone.isOn("battle");
});

test("where a browser refuses the site a service worker, the engine is fetched ahead and everything plays", async ({
  newPhone,
  network,
}) => {
  const phone = await newPhone({ url: network.url, serviceWorkers: "allow" });
  await phone.page.addInitScript(() =>
    Object.defineProperty(navigator, "serviceWorker", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  const engineFetched = phone.page.waitForEvent("worker", (worker) => worker.url().includes("engine"));
  await phone.page.goto("/");
  await engineFetched;
  await phone.create();
  await phone.page.goto("/daily");
  await finishHunt(phone);
});
