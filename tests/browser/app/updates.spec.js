// A deploy while the page is open, and scripts that fail to load.
import { openBattle } from "../../../scripts/harness/client.js";
import { TITLE, test, VICTORY } from "../../support/dev-copy.js";
import { expect } from "../../support/fixtures.js";

test("a page that asks for a file which a deploy has removed reloads into what was asked for", async ({
  newPhone,
  site,
}) => {
  const [learner, reader, host] = await Promise.all([1, 2, 3].map(() => newPhone({ url: site.url })));
  for (const phone of [learner, reader, host]) {
    await phone.page.clock.install();
    await phone.page.goto("/");
    await phone.isOn("home");
    await phone.pauseClock();
  }
  // A build that fails must leave the watcher running.
  site.edit(TITLE.file, TITLE.text, "(broken");
  await site.printed(/The page did not build/);
  await site.deploy(TITLE, "Newer");

  await learner.link("home.demo").click();
  await reader.fromMenu("rules.title");
  await host.press("home.friend");
  await host.typeName("Sara");
  for (const phone of [learner, reader, host]) {
    await phone.page.clock.resume();
    await expect(phone.page).toHaveTitle("Newer");
  }
  await learner.isOn("demo-battle");
  await reader.shows("rules.advice");
  await host.isOn("invite");
});

test("an outdated page finishes its battle, and reloads once the result has been seen", async ({ newPhone, site }) => {
  const phone = await newPhone({ url: site.url });
  const { host, guest } = await openBattle(site.url);
  await phone.page.clock.install();
  const rulesFetched = phone.page.waitForResponse(/rules-\w+\.js$/);
  await phone.takeSeat(host);
  await (await rulesFetched).finished();
  await site.deploy(VICTORY, "A newer victory");
  await phone.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(phone.page.locator(".reconnecting")).toHaveCount(0);
  await phone.fire("C6");
  await phone.fromMenu("rules.title");
  await phone.shows("rules.advice");
  await phone.press("close");
  await phone.pauseClock();
  const looks = [];
  phone.page.on("request", (request) => looks.push(new URL(request.url()).pathname));
  await phone.page.clock.fastForward(6000);

  await (await guest.again()).act("resign");
  await phone.shows("end.won");
  expect(looks).not.toContain("/static-page");
  await phone.page.clock.resume();
  await expect(phone.page.locator("h1")).toHaveText("A newer victory");
});

test("a page whose script was removed while it loaded reloads once, and keeps its private link @quick", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const { host } = await openBattle(phone.url);
  async function fromBeforeADeploy(route) {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(/-\w+\.js"/g, '-REMOVED1.js"') });
  }
  await phone.page.route(`/r/${host.code}`, fromBeforeADeploy, { times: 1 });
  await phone.page.goto(`/r/${host.code}#seat=${host.token}`, { waitUntil: "commit" });
  await phone.isOn("battle");
  expect(await phone.page.evaluate(() => performance.getEntriesByType("navigation")[0].type)).toBe("reload");
});

test("a screen that fails to load offline says so, and loads when the network returns", async ({
  newPhone,
  network,
}) => {
  const phone = await newPhone({ url: network.url });
  await phone.page.goto("/");
  await phone.isOn("home");
  network.cutOff();
  await phone.link("home.demo").click();
  await phone.shows("notice.missing");
  await phone.press("notice.reload");
  await phone.shows("create.unreachable");
  network.reachable = true;
  await phone.isOn("demo-battle");
});

for (const [fault, answer] of [
  ["load", (route) => route.abort()],
  ["parse", (route) => route.fulfill({ contentType: "text/javascript", body: "class {" })],
]) {
  test(`if the script does not ${fault}, a line in each language says what to do`, async ({ page, server }) => {
    await page.route("**/*.js", answer);
    await page.goto(server.url, { waitUntil: "commit" });
    for (const language of ["ar", "en"]) await expect(page.locator(`[role=alert] [lang=${language}]`)).toBeInViewport();
    await page.unrouteAll();
    await page.reload();
    await expect(page.locator("main")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}
