// A page among other releases: a newer server, a deploy under it, and what an older page stored.
import { cellsOf } from "../../public/src/game/grid.ts";
import { GUEST_FLEET, joinRoom, openBattle, postRoom } from "../../scripts/harness/client.js";
import { ENGLISH, test } from "../support/dev-copy.js";
import { expect } from "../support/fixtures.js";
import { table } from "../support/inputs.js";

test("a page that asks for a file which a deploy has removed reloads into what was asked for", async ({
  newPhone,
  site,
}) => {
  const [learner, reader, host] = await Promise.all([1, 2, 3].map(() => newPhone({ url: site.url })));
  for (const phone of [learner, reader, host]) {
    await phone.page.clock.install();
    await phone.page.goto("/");
    await phone.isOn("home");
    await phone.holdClock();
  }
  // A build that fails must leave the watcher running.
  site.edit(ENGLISH, '"Harb al-Sufun"', "(broken");
  await site.printed(/The page did not build/);
  await site.deploy("(broken", '"Newer"');

  await learner.link("demo.title").click();
  await reader.press("rules.title");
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

test("a page that is out of date plays its battle out, and reloads once the result has been seen", async ({
  newPhone,
  site,
}) => {
  const phone = await newPhone({ url: site.url });
  const { host, guest } = await openBattle(site.url);
  await phone.page.clock.install();
  const rulesFetched = phone.page.waitForResponse(/rules-\w+\.js$/);
  await phone.takeSeat(host);
  await (await rulesFetched).finished();
  await site.deploy("Victory!", "A newer victory");
  await phone.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(phone.page.locator(".reconnecting")).toHaveCount(0);
  await phone.fire("C6");
  await phone.fromMenu("rules.title");
  await phone.shows("rules.advice");
  await phone.press("close");
  await phone.holdClock();
  const looks = [];
  phone.page.on("request", (request) => looks.push(new URL(request.url()).pathname));
  await phone.page.clock.fastForward(6000);

  await (await guest.again()).act("resign");
  await phone.shows("end.won");
  expect(looks).not.toContain("/static-page");
  await phone.page.clock.resume();
  await expect(phone.page.locator("h1")).toHaveText("A newer victory");
});

test("a page whose own script was removed as it came reloads once, with its private link", async ({ newPhone }) => {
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

test("with no network, a screen that did not load says so, and comes once there is one", async ({
  newPhone,
  network,
}) => {
  const phone = await newPhone({ url: network.url });
  await phone.page.goto("/");
  await phone.isOn("home");
  network.cutOff();
  await phone.link("demo.title").click();
  await phone.shows("notice.missing");
  await phone.press("notice.reload");
  await phone.shows("create.unreachable");
  network.reachable = true;
  await phone.isOn("demo-battle");
});

test("a newer server's house rule, reaction and ending get neutral words, and the game goes on", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url);
  await phone.hearsInstead((text) =>
    text.replace('"classic"', '"blitz"').replace('"gg"', '"wow"').replace('"resigned"', '"timeout"'),
  );
  await phone.takeSeat(host);
  await guest.act("react", { emoji: "gg" });
  await expect.poll(() => phone.announcements()).toContain(`Omar: ${phone.words("react.unknown")}`);
  await phone.fire("C6");
  await phone.fromMenu("rules.title");
  await phone.shows("mode.unknown.how");
  await phone.press("close");
  await host.act("resign");
  await phone.shows("end.unknown");
  await expect(phone.front).not.toContainText(phone.words("end.youResigned"));
});

for (const { why, rooms, now, ...stored } of table("fixtures/browser-format-1")) {
  test(`the seat, settings and half-placed fleet that release 1 stored are all there when ${why}`, async ({
    newPhone,
  }) => {
    const phone = await newPhone({ language: "ar" });
    const key = `room:${rooms.halfPlaced}`;
    const { token } = stored.historyState?.[key] ?? JSON.parse(stored.sessionStorage[`sufun:${key}`]);
    // The server chooses codes, so the stored one is changed to that of a room made with the same token.
    const { code } = await (await postRoom(phone.url, { name: "ليلى", token })).json();
    await joinRoom(phone.url, code);
    await phone.page.clock.setSystemTime(now);
    await phone.page.addInitScript(
      ({ historyState, ...areas }) => {
        history.replaceState(historyState, "");
        for (const [area, items] of Object.entries(areas)) {
          if (items) Object.assign(window[area], items);
          else Object.defineProperty(window, area, { get: () => undefined });
        }
      },
      JSON.parse(JSON.stringify(stored).replaceAll(rooms.halfPlaced, code)),
    );

    await phone.page.goto(`/r/${code}`);
    await phone.isOn("placing");
    await phone.cell("own", "J6").tap();
    const ships = [...GUEST_FLEET.slice(0, 2), "J6-J8"];
    expect((await phone.marked("own", "ship")).sort()).toEqual(ships.flatMap(cellsOf).sort());
    if (!stored.localStorage) return;

    phone.language = "en";
    await phone.press("menu.title");
    const switches = await phone.page.getByRole("switch").evaluateAll((all) => all.map(({ checked }) => checked));
    expect(switches).toEqual([false, false, true, true]);
    // This server would say that the other two rooms are gone.
    await phone.page.route("/api/rooms/*", (route) => route.abort());
    await phone.page.goto("/");
    await expect(phone.page.locator("[data-status=unchecked]")).toHaveCount(3);
    await phone.press("home.friend");
    await expect(phone.page.locator("input[name=name]")).toHaveValue("ليلى");
  });
}

test("a page can still reload itself after a rollback to release 1, which lacks its static address", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await phone.page.goto("/");
  await phone.page.route("/static-page", (route) => route.fulfill({ status: 404 }));
  await phone.page.route(/demo-\w+\.js$/, (route) => route.abort(), { times: 1 });
  await phone.link("demo.title").click();
  await phone.isOn("demo-battle");
});
