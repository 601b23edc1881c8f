// The review, the big screen, house rules and reactions. screens.spec.js runs axe on each.
import { Client, GUEST_FLEET, HOST_FLEET, joinRoom, openBattle, openRoom } from "../../scripts/harness/client.js";
import { expect, test } from "../support/fixtures.js";
import { LANGUAGES } from "../support/phone.js";

const percent = (fraction) => `${Math.round(fraction * 100)}%`;

for (const language of LANGUAGES) {
  test(`the review steps, scrubs, plays and judges, and outlasts a rematch offer, in ${language}`, async ({
    newPhone,
  }) => {
    const phone = await newPhone({ language });
    const { host, guest } = await openBattle(phone.url, { mode: "salvo" });
    // C9 lies beside the wreck, so it had no chance.
    for (const at of ["A9", "A8", "A10", "B9", "C9"]) await host.fire(at);
    await guest.fire("A1");
    await guest.act("resign");
    const { shots } = await guest.act("review");
    await phone.takeSeat(host, "end");
    await phone.press("review.open");
    await phone.isOn("review");
    await phone.page.keyboard.press("Escape");
    await phone.press("review.open");
    await phone.shows("review.chance", { chance: percent(shots[0].chance) });
    await expect(phone.cell("enemy", shots[0].best)).toHaveClass(/best/);
    await phone.press("review.next");
    expect(await phone.marked("enemy", "miss")).toEqual(["A8"]);
    await phone.page.getByRole("slider").fill("4");
    await phone.shows("review.wasBest");
    expect(await phone.marked("enemy", "sunk")).toEqual(["A9", "B9"]);

    const sum = (field) => shots.slice(0, 5).reduce((total, shot) => total + shot[field], 0);
    const mine = phone.page.locator(".summary").first();
    await expect(mine.locator("dd")).toHaveText([
      "40%",
      percent(sum("chance") / sum("best_chance")),
      new RegExp(Math.abs(2 - sum("chance")).toFixed(1)),
    ]);
    await mine.getByRole("button", { name: "C9" }).click();
    await phone.shows("review.chance", { chance: "0%" });
    await guest.act("rematch", { want: true });
    await phone.shows("rematch.offered", { name: "Omar" });
    await phone.press("review.play");
    await phone.shows("review.position", { step: 6, total: 6 });
    await expect(phone.cell("own", "A1")).toHaveAttribute("data-state", "hit");
    await expect(phone.page.getByRole("img", { name: phone.words("review.race") })).toBeAttached();
    await phone.press("rematch.accept");
    await phone.isOn("placing");
  });

  test(`the big screen invites, shows no hidden ship, reviews and follows a rematch, in ${language}`, async ({
    newPhone,
  }) => {
    const tv = await newPhone({ language, isMobile: false, viewport: { width: 1920, height: 1080 } });
    const host = await openRoom(tv.url);
    await tv.page.goto(`/r/${host.code}`);
    await tv.press("join.watch");
    await tv.page.reload();
    await expect(tv.page.locator(".code")).toHaveText(host.code);
    await expect(tv.page.locator(".qr")).toBeVisible();
    const guest = await joinRoom(tv.url, host.code);
    await host.act("lock", { fleet: HOST_FLEET });
    await guest.act("lock", { fleet: GUEST_FLEET });
    await host.fire("F2");
    await tv.shows("battle.theirTurn", { name: "Omar" });
    await expect(tv.page.locator(".report")).toHaveText(
      tv.words("result.at", { cell: "F2", result: tv.words("result.hit") }),
    );
    await expect(tv.page.locator(".berth, [data-state=ship]")).toHaveCount(0);
    await guest.act("resign");
    await tv.shows("end.winner", { name: "سارة" });
    await tv.press("review.open");
    await tv.isOn("review");
    await expect(tv.page.locator(".berth, [data-state=ship]")).toHaveCount(0);
    for (const player of [host, guest]) await player.act("rematch", { want: true });
    await tv.shows("watch.placing");

    const late = await newPhone({ language });
    await late.page.goto(`/r/${host.code}`);
    await late.shows("reclaim.invited");
    await host.act("vacate");
    await late.isOn("join");
    await tv.isOn("seat-free");
  });

  test(`the guest sees the house rule before joining, and a streak keeps the turn, in ${language}`, async ({
    newPhone,
  }) => {
    const [host, guest] = [await newPhone({ language }), await newPhone({ language })];
    await guest.page.goto(`/r/${await host.create("Sara", "streak")}`);
    await guest.shows("mode.streak.how");
    await guest.typeName("Omar");
    await host.lock(HOST_FLEET);
    await guest.lock(GUEST_FLEET);
    for (const at of ["F2", "F3", "C6"]) await host.fire(at);
    await guest.hasTurn();
    await guest.fromMenu("rules.title");
    await expect(guest.page.locator(`h3:text-is("${guest.words("rules.turn")}") + p`)).toContainText(
      guest.words("mode.streak.how"),
    );
  });

  test(`a reaction shows briefly, off the grids, and can be muted, in ${language}`, async ({ newPhone }) => {
    const phone = await newPhone({ language });
    const { host, guest } = await openBattle(phone.url);
    const watcher = await new Client(phone.url, host.code).ready();
    await phone.page.clock.install();
    await phone.takeSeat(host);
    await phone.holdClock();
    await phone.press("react.open");
    await expect(phone.page.locator("button.face")).toHaveCount(6);
    await phone.press("react.hello");
    await watcher.until(() => watcher.heard.some(({ by, emoji }) => by === "host" && emoji === "hello"));
    await guest.act("react", { emoji: "gg" });
    const bubble = phone.page.locator("header .reaction");
    await expect(bubble).toContainText([phone.words("react.hello"), phone.words("react.gg")]);
    await phone.page.clock.runFor(3000);
    await expect(bubble).toHaveCount(0);

    await phone.flip("reactions");
    await guest.act("react", { emoji: "hurry" });
    await phone.fire("C6");
    expect(await bubble.count()).toBe(0);
    await phone.page.clock.resume();
    await expect.poll(async () => (await phone.announcements()).join()).toContain("C6");
    expect((await phone.announcements()).join()).not.toContain(phone.words("react.hurry"));
  });
}

test("the bar is whole again if the guest leaves while the reactions are open", async ({ newPhone }) => {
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

test("two reactions at once both show, to a player and on the big screen", async ({ newPhone }) => {
  const [phone, tv] = [await newPhone(), await newPhone()];
  const { host, guest } = await openBattle(phone.url);
  for (const screen of [phone, tv]) await screen.page.clock.install();
  await phone.takeSeat(host);
  await tv.page.goto(`/tv/${host.code}`);
  await tv.isOn("watch");
  for (const screen of [phone, tv]) await screen.holdClock();
  await Promise.all([host.act("react", { emoji: "gg" }), guest.act("react", { emoji: "ouch" })]);
  for (const { page } of [phone, tv])
    for (const name of ["سارة", "Omar"]) await expect(page.locator(".reaction", { hasText: name })).toBeVisible();
});

test("every reaction is drawn by the emoji font, though a text font may have its glyph", async ({ newPhone }) => {
  const phone = await newPhone();
  await joinRoom(phone.url, await phone.create());
  await phone.press("react.open");
  await expect(phone.page.locator("button.face")).toHaveCount(6);
  const devtools = await phone.page.context().newCDPSession(phone.page);
  await devtools.send("DOM.enable");
  await devtools.send("CSS.enable");
  const { root } = await devtools.send("DOM.getDocument");
  const { nodeIds } = await devtools.send("DOM.querySelectorAll", { nodeId: root.nodeId, selector: "button.face" });
  const drawn = await Promise.all(nodeIds.map((nodeId) => devtools.send("CSS.getPlatformFontsForNode", { nodeId })));
  const byEmojiFont = drawn.map(({ fonts }) => fonts.some(({ familyName }) => familyName.includes("Emoji")));
  test.skip(!byEmojiFont.includes(true), "this machine has no emoji font");
  expect(byEmojiFont).not.toContain(false);
});

test("the review calls a shot the best if no cell is better once rounded", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url);
  await host.fire("C6");
  await guest.fire("C6");
  await guest.act("resign");
  await phone.hearsInstead((text) => {
    if (!text.includes('"best_chance"')) return text;
    const review = JSON.parse(text);
    for (const [index, chance] of [0.196, 0.194].entries())
      Object.assign(review.shots[index], { chance, best: "E1", best_chance: 0.204 });
    return JSON.stringify(review);
  });
  await phone.takeSeat(host, "end");
  await phone.flip("cover");
  await phone.press("review.open");
  await phone.shows("review.wasBest");
  await phone.press("review.next");
  await phone.shows("review.best", { cell: "E1", chance: "20%" });
  // Against a person, a covered fleet stays covered.
  await expect(phone.page.locator(".berth")).toHaveCount(0);
});
