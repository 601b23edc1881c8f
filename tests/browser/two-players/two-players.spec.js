// Two players who share one device.
import { GUEST_FLEET, HOST_FLEET } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { fireAs, hostWins, placeBoth, startTwoPlayers, TABLET } from "../../support/on-device.js";
import { blockStorage, IN_MOTION } from "../../support/phone.js";

const ships = ({ page }) => page.locator("[data-state=ship], .placed-ship:not(.wreck)");

test("no reload, Back, locked screen or announcement reveals a fleet @quick", async ({ newPhone }) => {
  const phone = await newPhone();
  const { page } = phone;
  async function expectHandover(name) {
    await phone.shows("twoPlayers.yourPlacing", { name });
    await expect(ships(phone)).toHaveCount(0);
    await expect.poll(() => phone.announcements()).toEqual([]);
  }
  await page.goto("/");
  await startTwoPlayers(phone);
  await phone.press("twoPlayers.startPlacing");
  await phone.place(HOST_FLEET.slice(0, 2));
  await phone.announces("say.placed", { ship: "Battleship", cells: HOST_FLEET[1] });
  await phone.press("menu.title");
  await page.waitForFunction(() => history.state.layers === 1);
  const backdrop = await phone.front.evaluate((dialog) => getComputedStyle(dialog, "::backdrop").backgroundColor);
  expect(backdrop, "a phone keeps a picture of the entry that was left").toBe("rgb(7, 20, 38)");
  await page.goBack();
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  await phone.isOn("placing");
  const waysToLeave = [
    () => phone.setHidden(true).then(() => phone.setHidden(false)),
    () => page.goBack().then(() => page.goForward()),
    () => page.reload(),
  ];
  for (const leave of waysToLeave) {
    await leave();
    await expectHandover("Sara");
    await phone.press("twoPlayers.startPlacing");
    await expect(phone.cells("own", "ship")).toHaveCount(9);
  }
  await phone.lock(HOST_FLEET.slice(2));
  await expectHandover("Omar");
  await phone.press("twoPlayers.startPlacing");
  await phone.shows("twoPlayers.placer", { name: "Omar" });
  await expect(ships(phone)).toHaveCount(0);
  await phone.lock(GUEST_FLEET);
  await expect.poll(() => phone.announcements()).toEqual([phone.text("twoPlayers.table"), "Sara’s turn"]);

  await fireAs(phone, "host", "A1");
  await fireAs(phone, "guest", "E5");
  for (const leave of waysToLeave) {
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
  await phone.fromParty("twoPlayers.title");
  await phone.typeName("\u200b");
  await phone.shows("name.empty");
  await phone.typeName("W".repeat(21));
  await phone.shows("name.too_long");
  await phone.chooseTerms({ mode: "streak" });
  await phone.typeName("");
  await phone.shows("twoPlayers.yourPlacing", { name: "Player 1" });
  await phone.chooseLanguage("ar");
  await phone.shows("twoPlayers.yourPlacing", { name: "اللاعب 1" });
  await phone.chooseLanguage("en");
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
  await phone.announces("battle.theirTurn", { name: "Player 2" });
  await expect(phone.page.locator(".player.guest :focus")).toHaveCount(1);
  await phone.page.keyboard.press("Enter");
  for (const { page } of [phone, other]) await expect(page.locator(".player.guest [data-state=hit]")).toHaveCount(1);
});

test("an extra tap at the end of a salvo shows no toast that contradicts the banner", async ({ newPhone }) => {
  const phone = await newPhone(IN_MOTION);
  await phone.page.clock.install();
  await phone.page.goto("/");
  await startTwoPlayers(phone, ["Sara", "Omar"], { mode: "salvo" });
  await placeBoth(phone);
  for (const at of ["A1", "B1", "C1", "D1"]) await fireAs(phone, "host", at);
  await phone.pauseClock();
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
    await startTwoPlayers(phone);
    await phone.shows("local.notSaved");
    await placeBoth(phone);
    await hostWins(phone, 0, 1);
    await phone.page.reload();
    await hostWins(phone, 1, 2);
    await expect(phone.page.locator("[data-state=hit]")).toHaveCount(2);
  });
}
