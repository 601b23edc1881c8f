// Emoji reactions.
import { Client, joinRoom, openBattle } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { LANGUAGES } from "../../support/phone.js";

for (const language of LANGUAGES) {
  test(`a reaction shows briefly, off the grids, and can be muted, in ${language}`, async ({ newPhone }) => {
    const phone = await newPhone({ language });
    const { host, guest } = await openBattle(phone.url);
    const watcher = await new Client(phone.url, host.code).ready();
    await phone.page.clock.install();
    await phone.takeSeat(host);
    await phone.pauseClock();
    await phone.press("react.open");
    await expect(phone.page.locator("button.face")).toHaveCount(6);
    await phone.press("react.hello");
    await watcher.until(() => watcher.received.some(({ by, emoji }) => by === "host" && emoji === "hello"));
    await guest.act("react", { emoji: "gg" });
    const bubble = phone.page.locator("header .reaction");
    await expect(bubble).toContainText([phone.text("react.hello"), phone.text("react.gg")]);
    await phone.page.clock.runFor(3000);
    await expect(bubble).toHaveCount(0);

    await phone.toggleSetting("reactions");
    await guest.act("react", { emoji: "hurry" });
    await phone.fire("C6");
    expect(await bubble.count()).toBe(0);
    await phone.page.clock.resume();
    await expect.poll(async () => (await phone.announcements()).join()).toContain("C6");
    expect((await phone.announcements()).join()).not.toContain(phone.text("react.hurry"));
  });
}

test("the bar's buttons come back if the guest leaves while the reaction picker is open", async ({ newPhone }) => {
  const phone = await newPhone();
  const guest = await joinRoom(phone.url, await phone.create());
  await phone.press("react.open");
  await expect(phone.button("menu.title")).toBeHidden();
  await guest.act("vacate");
  await phone.isOn("invite");
  await expect(phone.button("menu.title")).toBeVisible();
  await guest.act("join", { name: "Omar" });
  await expect(phone.button("react.open")).toHaveAttribute("aria-expanded", "false");
});

test("two reactions at once both show, to a player and on the TV", async ({ newPhone }) => {
  const [phone, tv] = [await newPhone(), await newPhone()];
  const { host, guest } = await openBattle(phone.url);
  for (const screen of [phone, tv]) await screen.page.clock.install();
  await phone.takeSeat(host);
  await tv.page.goto(`/tv/${host.code}`);
  await tv.isOn("watch");
  for (const screen of [phone, tv]) await screen.pauseClock();
  await Promise.all([host.act("react", { emoji: "gg" }), guest.act("react", { emoji: "ouch" })]);
  for (const { page } of [phone, tv])
    for (const name of ["سارة", "Omar"]) await expect(page.locator(".reaction", { hasText: name })).toBeVisible();
});

/** For each element that matches, whether Chromium drew it with an emoji font. */
async function drawnAsEmoji(page, selector) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("DOM.enable");
  await devtools.send("CSS.enable");
  const { root } = await devtools.send("DOM.getDocument");
  const { nodeIds } = await devtools.send("DOM.querySelectorAll", { nodeId: root.nodeId, selector });
  const drawn = await Promise.all(nodeIds.map((nodeId) => devtools.send("CSS.getPlatformFontsForNode", { nodeId })));
  return drawn.map(({ fonts }) => fonts.some(({ familyName }) => familyName.includes("Emoji")));
}

test("every reaction is drawn by the emoji font, though a text font may have its glyph", async ({ newPhone, page }) => {
  // A blank page shows whether the machine has the font, so no fault in the game can cause the skip.
  await page.setContent("<p>🤝</p>");
  await expect(page.locator("p")).toBeVisible();
  const [hasEmojiFont] = await drawnAsEmoji(page, "p");
  test.skip(!hasEmojiFont && !process.env.REQUIRE_ENGINES, "this machine has no emoji font");

  const phone = await newPhone();
  await joinRoom(phone.url, await phone.create());
  await phone.press("react.open");
  await expect(phone.page.locator("button.face")).toHaveCount(6);
  expect(await drawnAsEmoji(phone.page, "button.face"), "needs an emoji font").toEqual(Array(6).fill(true));
});
