// Watching a room on a TV.

import { TV } from "../../../scripts/harness/browser.js";
import { GUEST_FLEET, HOST_FLEET, joinRoom, openBattle, openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { IN_MOTION, LANGUAGES } from "../../support/phone.js";

for (const language of LANGUAGES) {
  test(`the TV invites, shows no hidden ship, reviews and follows a rematch, in ${language} @quick`, async ({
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
      tv.text("result.at", { cell: "F2", result: tv.text("result.hit") }),
    );
    await expect(tv.page.locator(".placed-ship, [data-state=ship]")).toHaveCount(0);
    await guest.act("resign");
    await tv.shows("end.winner", { name: "سارة" });
    await tv.press("review.open");
    await tv.isOn("review");
    await expect(tv.page.locator(".placed-ship, [data-state=ship]")).toHaveCount(0);
    for (const player of [host, guest]) await player.act("rematch", { want: true });
    await tv.shows("watch.placing");

    const late = await newPhone({ language });
    await late.page.goto(`/r/${host.code}`);
    await late.shows("reclaim.invited");
    await host.act("vacate");
    await late.isOn("join");
    await tv.isOn("seat-free");
  });
}

test("the TV shows a reaction beside its sender, and a full-screen notice while it is disconnected", async ({
  newPhone,
  network,
  server,
}) => {
  const tv = await newPhone({ ...TV, ...IN_MOTION, url: network.url });
  const { host, guest } = await openBattle(server.url);
  await tv.page.clock.install();
  await tv.page.goto(`/tv/${host.code}`);
  await tv.isOn("watch");
  await tv.pauseClock();
  await guest.act("react", { emoji: "nice" });
  const face = tv.page.locator(".side", { hasText: "Omar" }).locator(".reaction .face");
  await expect.poll(async () => (await face.boundingBox()).height).toBeGreaterThan(80);
  await expect(tv.page.locator(".reaction")).toHaveCount(1);
  await tv.page.clock.resume();

  network.cutOff();
  const notice = tv.page.getByRole("status").locator("div");
  await expect(notice).toContainText(tv.text("watch.down"));
  expect(await notice.boundingBox()).toMatchObject(TV.viewport);
  network.reachable = true;
  await expect(notice).toHaveCount(0);
});

test("the link for a TV only watches, in a player's own browser too", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host } = await openBattle(phone.url);
  await phone.takeSeat(host);
  await phone.fromMenu("tv.title");
  const link = await phone.page.getByLabel(phone.text("tv.link")).inputValue();
  const tv = await phone.newTab();
  async function pasteAtHome() {
    await tv.page.goto("/");
    await tv.page.locator("input[name=code]").fill(link);
    await tv.press("home.enter");
  }
  for (const arrive of [() => tv.page.goto(link), () => tv.page.reload(), pasteAtHome]) {
    await arrive();
    await tv.isOn("watch");
    await expect(tv.page.locator("[data-state=ship], main button")).toHaveCount(0);
  }
});

test("players with the same name are told apart, and a name's combining marks are cut to three", async ({
  newPhone,
}) => {
  const phone = await newPhone({ language: "ar" });
  const host = await openRoom(phone.url, { name: "محمد" });
  const guest = await joinRoom(phone.url, host.code, "محمد");
  await phone.page.goto(`/tv/${host.code}`);
  await expect(phone.page.locator(".wins")).toContainText(/المضيف.*محمد.*الضيف.*محمد/);

  await guest.act("vacate");
  await joinRoom(phone.url, host.code, `x${"\u0310".repeat(98)}`);
  await expect(phone.page.locator(".wins .name").last()).toHaveText(`x${"\u0310".repeat(3)}`);
});
