// Practice against the computer.

import { LAN_NAME } from "../../../scripts/harness/browser.js";
import { CELLS, HOST_FLEET, openRoom } from "../../../scripts/harness/client.js";
import { beatComputer } from "../../support/clients.js";
import { expect, test } from "../../support/fixtures.js";
import { computersFleet } from "../../support/on-device.js";
import { cellsOf } from "../../support/page-modules.js";
import { IN_MOTION, LANGUAGES } from "../../support/phone.js";

const ON_DEVICE = /\/local\/practice-/;

const shotsTaken = (phone) =>
  phone.page.locator("[data-grid=own] :is([data-state=miss], [data-state=hit], [data-state=sunk])");

test("after beating the computer, its next level is one tap away, and the review shows a covered fleet", async ({
  newPhone,
}) => {
  const phone = await newPhone(IN_MOTION);
  const host = await openRoom(phone.url, { bot: "easy", mode: "streak" });
  await beatComputer(host);
  await phone.takeSeat(host, "end");
  await phone.toggleSetting("cover");
  await phone.press("review.open");
  await expect(phone.page.locator(".review .own .placed-ship")).toHaveCount(5);
  await phone.press("review.close");
  await phone.page.getByRole("button", { name: "Next level" }).click();
  await phone.isOn("placing");
  expect(phone.path).not.toBe(`/r/${host.code}`);
  await phone.lock(HOST_FLEET);
  await expect(phone.page.locator(".score.far small")).toHaveText(phone.text("level.medium"));
  await phone.shows("mode.streak");
  await phone.resign();
  await phone.shows("end.lost");
  await expect(phone.page.getByRole("button", { name: "Next level" })).toHaveCount(0);
});

test("practice calls no server, survives a closed browser, and can be removed from home @quick", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await phone.openBotRoom("easy");
  await phone.page.goto("/");
  const calls = [];
  await phone.page.route("/api/rooms", (route) => calls.push(route));
  phone.page.on("websocket", (socket) => calls.push(socket.url()));
  await phone.startPractice("hard", { mode: "streak" });
  await expect(phone.page).toHaveURL(ON_DEVICE);
  await phone.place(HOST_FLEET.slice(0, 2));
  expect(calls).toEqual([]);

  const later = await newPhone({ storageState: await phone.page.context().storageState() });
  await later.page.goto("/");
  await later.open("home.games");
  await later.front.locator(".resume", { hasText: later.text("level.hard") }).click();
  await later.lock(HOST_FLEET.slice(2));
  await later.hasTurn();
  const destroyer = cellsOf((await computersFleet(later))[4]);
  for (const at of destroyer) await later.fire(at);
  await later.page.reload();
  await later.hasTurn();
  expect(await later.marked("enemy", "sunk")).toEqual(destroyer);

  await later.page.goto("/");
  await later.open("home.games");
  const card = later.front.locator(".game", { hasText: "2/17" });
  await card.getByRole("button", { name: "Remove" }).click();
  await later.page.reload();
  await expect(later.page.locator(".game")).toHaveAttribute("data-status", "practice");
  await expect(later.page.locator(".all-games")).toHaveCount(0);
  await expect(card).toHaveCount(0);
});

test("practice opens before its engine has come, on the screen that the engine then confirms", async ({ newPhone }) => {
  const phone = await newPhone();
  const engineFile = Promise.withResolvers();
  await phone.page.context().route(/\.wasm$/, engineFile.resolve);
  await phone.startPractice("hard", { mode: "salvo" });
  await phone.place(HOST_FLEET);
  const screen = () => phone.page.locator("#app").ariaSnapshot();
  const before = await screen();
  await (await engineFile.promise).continue();
  await phone.page.waitForFunction(() => JSON.parse(localStorage["sufun:local"]).items[0].card);
  expect(await screen()).toBe(before);
  await phone.press("placing.confirm");
  await phone.fire("A1");
});

test("where the engine's file is blocked, practice goes to the server", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.page.context().route(/\.wasm$/, (route) => route.abort());
  await phone.page.goto("/daily");
  await phone.shows("notice.noEngine");
  await phone.press("home");
  await phone.startPractice("easy", { from: "home.solo" });
  await expect(phone.page).toHaveURL(/\/r\/\d+/);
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
  await phone.openBotRoom("medium");
  await resign();
  await phone.startPractice("medium");
  await resign();
  await phone.page.goto("/");
  await phone.open("home.solo");
  await expect(phone.page.locator(".option:has(.record)")).toHaveText(/Medium.*Won 0Lost 2/s);
});

test("on plain http, with no service worker, a page that is open goes on to play with no network", async ({
  newPhone,
  network,
}) => {
  const phone = await newPhone({ url: network.url.replace("127.0.0.1", LAN_NAME), serviceWorkers: "allow" });
  const fetched = [/\.wasm$/, /solo-\w+\.js$/, /daily-\w+\.css$/, /voyage-\w+\.css$/].map((file) =>
    phone.page.context().waitForEvent("requestfinished", (request) => file.test(request.url())),
  );
  await phone.page.goto("/");
  expect(await phone.page.evaluate(() => "serviceWorker" in navigator)).toBe(false);
  await Promise.all(fetched);
  await phone.page.waitForLoadState("networkidle");
  network.cutOff();
  await phone.startPractice("easy", { from: "home.solo" });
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
  });
  await phone.page.goto("/daily");
  await phone.shows("notice.noEngine.why");
  await phone.press("home");
  await phone.fromParty("twoPlayers.title");
  await phone.press("twoPlayers.start");
  await phone.shows("notice.noEngine.why");
  await phone.startPractice("easy");
  await phone.lock(HOST_FLEET);
  await phone.fire("A1");
  await phone.join((await openRoom(phone.url)).code);
});

test("a practice game needs no name, survives a refresh, ends, and has a rematch", async ({ newPhone }) => {
  const phone = await newPhone({ language: "ar" });
  await phone.page.clock.install();
  await phone.startPractice("hard");
  await phone.lock(HOST_FLEET);
  const over = phone.page.locator(".end");
  for (const [index, at] of CELLS.entries()) {
    await phone.fire(at);
    if (index === 5) await phone.page.reload();
    await phone.page.clock.runFor(750);
    await over.or(phone.page.locator(".turn.mine")).waitFor();
    if (await over.count()) break;
  }
  await expect(phone.page.locator(".enemy .placed-ship")).toHaveCount(5);
  await phone.press("rematch.offer");
  await phone.lock(HOST_FLEET);
  await phone.hasTurn();
  await expect(shotsTaken(phone)).toHaveCount(1);
});

for (const language of LANGUAGES) {
  test(`the computer's salvo plays a shot at a time, in ${language}`, async ({ newPhone }) => {
    const phone = await newPhone({ language });
    await phone.page.clock.install();
    await phone.startPractice("medium", { mode: "salvo" });
    await phone.lock(HOST_FLEET);
    await phone.hasTurn();
    await phone.pauseClock();
    // No two of these are neighbours, so no ship sinks and the computer has five shots.
    for (const at of ["A1", "C3", "E5", "G7", "I9"]) await phone.fire(at);
    const shotsLeft = { en: ["5 shots left", "1 shot left"], ar: ["بقيت 5 ضربات", "بقيت ضربة"] }[language];
    for (const played of [0, 1, 2, 3, 4]) {
      await expect(shotsTaken(phone)).toHaveCount(played);
      await phone.shows("battle.theirTurn", { name: phone.text("computer") });
      if (played % 4 === 0) await expect(phone.page.locator(".turn b")).toHaveText(shotsLeft[played / 4]);
      await phone.page.clock.runFor(750);
    }
    await expect(shotsTaken(phone)).toHaveCount(5);
    await phone.hasTurn();
  });
}
