import { firstVisit } from "../../../scripts/harness/browser.js";
import { openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { WORDS } from "../../support/inputs.js";

for (const language of Object.keys(WORDS)) {
  const most = language === "ar" ? 65 : 70;
  test(`a first visit in ${language} is at most ${most} KB, with one script, its own words and no third party @quick`, async ({
    newPhone,
  }) => {
    const { page, url } = await newPhone({ language });
    const { bytes, requests } = await firstVisit(page, url);
    expect(bytes).toBeLessThanOrEqual(most * 1000);
    expect(requests.filter((address) => address.endsWith(".woff2")).length).toBeGreaterThan(1);
    const scripts = requests.flatMap((address) => address.match(/(\w+)-\w+\.js$/)?.[1] ?? []);
    expect(scripts.sort()).toEqual([language, "chunk"].sort());
    expect(requests.filter((address) => !address.startsWith(url))).toEqual([]);
  });
}

test("an invitation's form needs at most 80 KB @quick", async ({ newPhone }) => {
  const { page, url } = await newPhone({ language: "ar" });
  const { code } = await openRoom(url);
  const { formBytes, bytes } = await firstVisit(page, `${url}/r/${code}`);
  expect(formBytes).toBeGreaterThan(60_000);
  expect(formBytes).toBeLessThanOrEqual(80_000);
  expect(bytes).toBeGreaterThan(formBytes);
});

test("an invitation asks for all the room's scripts without waiting for the first of them", async ({ newPhone }) => {
  const phone = await newPhone();
  const { page, url } = phone;
  const { code } = await openRoom(url);
  const entryAsked = Promise.withResolvers();
  let late = false;
  await page.route("**/*.{js,css}", (route) => {
    if (/\/room-\w+\.js$/.test(route.request().url())) return entryAsked.resolve(route);
    // The rules come later by design.
    return late && !route.request().url().includes("/rules-") ? route.abort() : route.continue();
  });
  await page.goto(`/r/${code}`, { waitUntil: "commit" });
  const held = await entryAsked.promise;
  await page.waitForFunction(
    (entry) =>
      [...document.querySelectorAll("[rel=modulepreload], [rel=preload], [rel=stylesheet]")].every(
        ({ href }) => href === entry || performance.getEntriesByName(href).length,
      ),
    held.request().url(),
  );
  late = true;
  await held.continue();
  await phone.isOn("join");
});
