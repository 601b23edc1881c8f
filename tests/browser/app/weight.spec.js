import { firstVisit } from "../../../scripts/harness/browser.js";
import { openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { WORDS } from "../../support/inputs.js";

for (const language of Object.keys(WORDS)) {
  const most = language === "ar" ? 75 : 80;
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

test("an invitation asks for all that the join screen needs without waiting for the main script", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const { page, url } = phone;
  const { code } = await openRoom(url);
  const main = (await (await fetch(url)).text()).match(/src="(.*?\.js)"/)[1];
  const mainAsked = Promise.withResolvers();
  let late = false;
  await page.route("**/*.{js,css}", (route) => {
    if (route.request().url().endsWith(main)) return mainAsked.resolve(route);
    // The rules come later by design.
    return late && !route.request().url().includes("/rules-") ? route.abort() : route.continue();
  });
  await page.goto(`/r/${code}`, { waitUntil: "commit" });
  const held = await mainAsked.promise;
  await page.waitForFunction(() =>
    [...document.querySelectorAll("[rel=modulepreload], [rel=preload], [rel=stylesheet]")].every(
      ({ href }) => performance.getEntriesByName(href).length,
    ),
  );
  late = true;
  await held.continue();
  await phone.isOn("join");
});
