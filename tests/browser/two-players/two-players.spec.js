// Practice and two players, where the device runs the game.
import { cellsOf } from "../../public/src/game/grid.ts";
import { LAN_NAME } from "../../scripts/harness/browser.js";
import { GUEST_FLEET, HOST_FLEET, openRoom } from "../../scripts/harness/client.js";
import { expect, test } from "../support/fixtures.js";
import { table } from "../support/inputs.js";
import { computersFleet, fireAs, hostWins, keptOffline, placeBoth, startPair, TABLET } from "../support/on-device.js";
import { blockStorage, IN_MOTION } from "../support/phone.js";

const ON_DEVICE = /\/local\/practice-/;
const ships = ({ page }) => page.locator("[data-state=ship], .berth:not(.wreck)");

async function chooseDevice(phone) {
  await phone.page.goto("/");
  await phone.press("home.computer");
  await phone.page.getByRole("switch", { name: phone.words("setting.onDevice") }).click();
}

test("practice on the device is a choice that is remembered, calls no server, and outlasts a closed browser", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await phone.practise("easy");
  await expect(phone.page).toHaveURL(/\/r\/\d+/);
  await chooseDevice(phone);
  const calls = [];
  await phone.page.route("/api/rooms", (route) => calls.push(route));
  phone.page.on("websocket", (socket) => calls.push(socket.url()));
  await phone.practise("hard", "streak");
  await expect(phone.page).toHaveURL(ON_DEVICE);
  await phone.place(HOST_FLEET.slice(0, 2));
  expect(calls).toEqual([]);

  const later = await newPhone({ storageState: await phone.page.context().storageState() });
  await later.page.goto("/");
  await later.page.locator(".resume", { hasText: later.words("setting.onDevice") }).click();
  await later.lock(HOST_FLEET.slice(2));
  await later.hasTurn();
  const destroyer = cellsOf((await computersFleet(later))[4]);
  for (const at of destroyer) await later.fire(at);
  await later.page.reload();
  await later.hasTurn();
  expect(await later.marked("enemy", "sunk")).toEqual(destroyer);

  await later.page.goto("/");
  const card = later.page.locator(".game", { hasText: "2/17" });
  await card.getByRole("button", { name: "Remove" }).click();
  await later.page.reload();
  await expect(later.page.locator(".game")).toHaveCount(1);
  await expect(card).toHaveCount(0);
});

test("practice moves to the device when the server keeps silent", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.page.route("/api/rooms", () => {});
  await phone.practise("medium");
  await expect(phone.page).toHaveURL(ON_DEVICE);
  await phone.hears("local.unasked");
});

test("in a tunnel, practice that began on the server goes on from the same shot on the device", async ({
  newPhone,
  network,
}) => {
  const phone = await newPhone({ url: network.url, serviceWorkers: "allow" });
  await phone.practise("hard");
  await phone.lock(HOST_FLEET);
  for (const at of ["A1", "C3", "E5"]) await phone.fire(at);
  await phone.hasTurn();
  const marks = () => phone.page.locator("[data-cell]").evaluateAll((all) => all.map((cell) => cell.dataset.state));
  const before = await marks();
  await keptOffline(phone);
  network.cutOff();
  await phone.cell("enemy", "G7").tap();
  await phone.press("takeover.go");
  await expect(phone.page).toHaveURL(ON_DEVICE);
  await phone.hasTurn();
  expect(await marks()).toEqual(before);
  await phone.fire("G7");
  await phone.page.goBack();
  await phone.isOn("home");
  await expect(phone.page.locator(".game")).toHaveCount(1);
});

test("so does practice that was closed before the tunnel, from its card on home", async ({ newPhone, network }) => {
  const phone = await newPhone({ url: network.url, serviceWorkers: "allow" });
  await phone.practise("easy");
  await phone.lock(HOST_FLEET);
  await phone.fire("A1");
  await keptOffline(phone);
  await phone.page.goto("about:blank");
  network.cutOff();
  const later = await phone.newTab();
  await later.page.goto("/");
  await later.page.locator(".resume").click();
  await later.press("takeover.go");
  await later.hasTurn();
  await expect(later.cells("enemy", "empty")).toHaveCount(99);
});

test("the record against a level counts each round once, on the server and on the device", async ({ newPhone }) => {
  const phone = await newPhone();
  async function resign() {
    await phone.lock(HOST_FLEET);
    await phone.isOn("battle");
    await phone.resign();
    await phone.page.reload();
    await phone.isOn("end");
  }
  await phone.practise("medium");
  await resign();
  await chooseDevice(phone);
  await phone.chooseLevel("medium");
  await phone.isOn("placing");
  await resign();
  await phone.page.goto("/");
  await phone.press("home.computer");
  await expect(phone.page.locator(".level:has(.record)")).toHaveText(/Medium.*Won 0Lost 2/s);
});

test("no reload, Back, locked screen or spoken line shows either of two players a fleet", async ({ newPhone }) => {
  const phone = await newPhone();
  const { page } = phone;
  async function curtained(name) {
    await phone.shows("pair.curtain", { name });
    await expect(ships(phone)).toHaveCount(0);
    await expect.poll(() => phone.announcements()).toEqual([]);
  }
  await page.goto("/");
  await startPair(phone);
  await phone.press("pair.raise");
  await phone.place(HOST_FLEET.slice(0, 2));
  await phone.hears("say.placed", { ship: "Battleship", cells: HOST_FLEET[1] });
  await phone.press("menu.title");
  await page.waitForFunction(() => history.state.layers === 1);
  const backdrop = await phone.front.evaluate((dialog) => getComputedStyle(dialog, "::backdrop").backgroundColor);
  expect(backdrop, "a phone keeps a picture of the entry that was left").toBe("rgb(7, 20, 38)");
  await page.goBack();
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  await phone.isOn("placing");
  const leavings = [
    () => phone.setHidden(true).then(() => phone.setHidden(false)),
    () => page.goBack().then(() => page.goForward()),
    () => page.reload(),
  ];
  for (const leave of leavings) {
    await leave();
    await curtained("Sara");
    await phone.press("pair.raise");
    await expect(phone.cells("own", "ship")).toHaveCount(9);
  }
  await phone.lock(HOST_FLEET.slice(2));
  await curtained("Omar");
  await phone.press("pair.raise");
  await phone.shows("pair.placer", { name: "Omar" });
  await expect(ships(phone)).toHaveCount(0);
  await phone.lock(GUEST_FLEET);
  await expect.poll(() => phone.announcements()).toEqual([phone.words("pair.table"), "Sara’s turn"]);

  await fireAs(phone, "host", "A1");
  await fireAs(phone, "guest", "E5");
  for (const leave of leavings) {
    await leave();
    await expect(page.locator("[data-state=hit], [data-state=miss]")).toHaveCount(2);
    await expect(ships(phone)).toHaveCount(0);
  }
});

test("two players keep to their house rule and their own grids, by keyboard too, and another tab follows", async ({
  newPhone,
}) => {
  const phone = await newPhone({ ...IN_MOTION, viewport: TABLET });
  await phone.page.goto("/");
  await phone.press("pair.title");
  await phone.typeName("\u200b");
  await phone.shows("name.empty");
  await phone.typeName("W".repeat(21));
  await phone.shows("name.too_long");
  await phone.chooseMode("streak");
  await phone.typeName("");
  await phone.shows("pair.curtain", { name: "Player 1" });
  await phone.speak("ar");
  await phone.shows("pair.curtain", { name: "اللاعب 1" });
  await phone.speak("en");
  await placeBoth(phone);
  const other = await phone.newTab();
  await other.page.goto(phone.page.url());
  await other.isOn("battle");
  await phone.page.bringToFront();

  await phone.page.locator(".player.guest [data-cell=A1]").tap();
  await expect(phone.page.locator(".toast")).toHaveText("Player 1’s turn");
  await phone.page.locator(".player.host [data-cell=A1]").focus();
  for (const [key, state] of [
    ["ArrowRight", "hit"],
    ["ArrowDown", "miss"],
  ]) {
    await phone.page.keyboard.press(key);
    await phone.page.keyboard.press("Enter");
    await expect(phone.page.locator(":focus")).toHaveAttribute("data-state", state);
  }
  await phone.hears("battle.theirTurn", { name: "Player 2" });
  await expect(phone.page.locator(".player.guest :focus")).toHaveCount(1);
  await phone.page.keyboard.press("Enter");
  for (const { page } of [phone, other]) await expect(page.locator(".player.guest [data-state=hit]")).toHaveCount(1);
});

test("a tap too many at the end of a salvo names no player against the banner", async ({ newPhone }) => {
  const phone = await newPhone(IN_MOTION);
  await phone.page.clock.install();
  await phone.page.goto("/");
  await startPair(phone, ["Sara", "Omar"], "salvo");
  await placeBoth(phone);
  for (const at of ["A1", "B1", "C1", "D1"]) await fireAs(phone, "host", at);
  await phone.holdClock();
  await fireAs(phone, "host", "E5");
  await phone.page.locator(".player.host [data-cell=H8]").tap();
  await phone.page.clock.runFor(100);
  await expect(phone.page.locator(".player.host.front")).toHaveCount(1);
  await expect(phone.page.locator(".toast")).toHaveCount(0);
  await phone.page.clock.resume();
  await fireAs(phone, "guest", "E5");
});

for (const [what, script] of Object.entries({
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  blocked: blockStorage,
})) {
  test(`with storage ${what}, a game on the device says so, and still survives a reload`, async ({ newPhone }) => {
    const phone = await newPhone({ viewport: TABLET });
    await phone.page.addInitScript(script);
    await phone.page.goto("/");
    await startPair(phone);
    await phone.shows("local.unkept");
    await placeBoth(phone);
    await hostWins(phone, 0, 1);
    await phone.page.reload();
    await hostWins(phone, 1, 2);
    await expect(phone.page.locator("[data-state=hit]")).toHaveCount(2);
  });
}

test("on plain http, with no service worker, a page that is open goes on to play with no network", async ({
  newPhone,
  network,
}) => {
  const phone = await newPhone({ url: network.url.replace("127.0.0.1", LAN_NAME), serviceWorkers: "allow" });
  const fetched = [/\.wasm$/, /local-\w+\.js$/, /local-\w+\.css$/].map((file) =>
    phone.page.context().waitForEvent("requestfinished", (request) => file.test(request.url())),
  );
  await phone.page.goto("/");
  expect(await phone.page.evaluate(() => "serviceWorker" in navigator)).toBe(false);
  await Promise.all(fetched);
  await phone.page.waitForLoadState("networkidle");
  network.cutOff();
  await phone.press("home.computer");
  await phone.chooseLevel("easy");
  await phone.lock(HOST_FLEET);
  await phone.fire("A1");
  await expect(phone.page).toHaveURL(ON_DEVICE);
});

test("with no WebAssembly, practice and a friend's room are played online, and the rest says why not", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await phone.page.addInitScript(() => {
    delete window.WebAssembly;
    localStorage.setItem("sufun:onDevice", "true");
  });
  await phone.page.goto("/daily");
  await phone.shows("notice.noEngine.why");
  await phone.press("home");
  await phone.press("pair.title");
  await phone.press("pair.start");
  await phone.shows("notice.noEngine.why");
  await phone.practise("easy");
  await phone.lock(HOST_FLEET);
  await phone.fire("A1");
  await phone.join((await openRoom(phone.url)).code);
});

test("an engine that did not load is tried again, and the game is still there", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.page.context().route(/\.wasm$/, (route) => route.abort());
  await phone.page.goto("/daily");
  await phone.shows("notice.noEngine");
  await phone.page.context().unrouteAll();
  await phone.isOn("battle");
});

for (const { why, now, localStorage: items, views } of table("fixtures/browser-format-5")) {
  test(`format 5 opens whole in a browser that holds ${why}`, async ({ newPhone }) => {
    const phone = await newPhone({ timezoneId: "UTC" });
    const idOf = (kind) => Object.keys(views).find((id) => id.startsWith(kind));
    await phone.page.clock.setSystemTime(now);
    await phone.page.goto("/");
    await phone.page.evaluate((items) => void Object.assign(localStorage, items), items);
    await phone.page.reload();
    await expect(phone.page.locator(".game")).toHaveCount(3);
    await phone.shows("daily.title");
    await expect(phone.page.locator(".unplayed")).toContainText("1 day in a row");
    await phone.press("home.computer");
    await expect(phone.page.getByRole("switch")).toBeChecked();
    await expect(phone.page.locator(".record")).toHaveText("Won 0Lost 1");

    await phone.page.goto("/daily");
    await expect(phone.page.locator("[data-grid=enemy] :is([data-state=hit], [data-state=miss])")).toHaveCount(3);
    await phone.page.goto(`/local/${idOf("practice")}`);
    await phone.hasTurn();
    expect((await phone.marked("enemy", "empty")).length).toBe(100 - views[idOf("practice")].host.shots.length);
    await phone.page.goto(`/local/${idOf("pair")}`);
    await phone.shows("pair.curtain", { name: "Omar" });
    await phone.press("pair.raise");
    await expect(phone.cells("own", "ship")).toHaveCount(9);
  });
}
