import { cellsOf } from "../../public/src/game/grid.ts";
import { GUEST_FLEET, HOST_FLEET, joinRoom, openRoom, waterAround } from "../../scripts/harness/client.js";
import { expect, test } from "../support/fixtures.js";
import { IN_MOTION } from "../support/phone.js";

test("two phones play from invitation to rematch by taps, with a refresh in the middle", async ({ newPhone }) => {
  const [host, guest] = [await newPhone({ ...IN_MOTION, language: "ar" }), await newPhone(IN_MOTION)];
  const code = await host.create("سارة");
  await guest.page.goto("/");
  await guest.page.locator("input[name=code]").fill(code);
  await guest.page.keyboard.press("Enter");
  await guest.shows("join.title", { name: "سارة" });
  await guest.typeName("Omar");
  await host.lock(HOST_FLEET);
  await guest.lock(GUEST_FLEET);

  const [targets, misses] = [GUEST_FLEET.flatMap(cellsOf), waterAround(HOST_FLEET)];
  for (const [index, at] of targets.entries()) {
    await host.fire(at);
    if (index === 7) {
      for (const phone of [host, guest]) await phone.page.reload();
      await guest.shows("battle.turn", { turn: 16 });
      await host.shows("battle.theirTurn", { name: "Omar" });
      expect(await host.marked("enemy", "hit")).toEqual(["F2", "F3", "F4"]);
      expect(await host.marked("enemy", "sunk")).toEqual(cellsOf("A1-E1"));
      await expect(host.page.locator(".enemy .berth")).toHaveCount(1);
      await expect(host.page.locator(".score.near .fraction")).toHaveText(["8/17", "1/5"]);
      await expect(guest.cell("own", "F4")).toHaveClass(/last/);
    }
    if (index < 16) await guest.fire(misses[index]);
  }
  await host.shows("end.won");
  await guest.shows("end.lost");
  await expect(guest.page.locator(".tally b")).toHaveText(["0", "1"]);
  await expect(guest.cells("enemy", "ship")).toHaveCount(0);
  await host.press("end.show");
  await expect(guest.cells("enemy", "ship")).toHaveCount(17);

  await guest.press("rematch.offer");
  await host.shows("rematch.offered", { name: "Omar" });
  await guest.press("rematch.withdraw");
  await host.press("rematch.offer");
  await guest.press("rematch.accept");
  for (const phone of [host, guest]) {
    await phone.isOn("placing");
    await expect(phone.cells("own", "empty")).toHaveCount(100);
    await phone.press("placing.random");
    await phone.press("placing.confirm");
  }
  await guest.hasTurn();
});

test("the QR code on screen, the copied link and the WhatsApp message all lead to the room", async ({ newPhone }) => {
  const host = await newPhone({ language: "ar", permissions: ["clipboard-read", "clipboard-write"] });
  await host.create();
  const link = await host.roomLink();
  expect(await host.scanned()).toBe(link);
  await expect(host.page.locator(".code")).toHaveText(host.code);
  await host.press("copy");
  await host.shows("copied");
  expect(await host.page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const whatsapp = await host.link("invite.whatsapp").getAttribute("href");
  expect(new URL(whatsapp).searchParams.get("text").split("\n")).toEqual([host.words("invite.message"), link]);
  await host.shows("invite.localOnly", { command: "npm start -- --lan" });
});

test("where the browser can share, the invitation is handed to it", async ({ newPhone }) => {
  const host = await newPhone();
  // Desktop Linux has no share sheet.
  await host.page.addInitScript(() =>
    Object.assign(navigator, { share: async (data) => Object.assign(window, { shared: data }) }),
  );
  const code = await host.create();
  await host.press("invite.share");
  expect(await host.page.evaluate(() => window.shared.text)).toContain(`\n${host.url}/r/${code}`);
});

test("the screen held up to the guest shows no ship, even as the guest joins and locks", async ({ newPhone }) => {
  const host = await newPhone();
  const code = await host.create();
  await host.press("invite.place");
  await host.lock(HOST_FLEET);
  await host.isOn("invite");
  await expect(host.page.locator(".ship, [data-grid]")).toHaveCount(0);
  const guest = await joinRoom(host.url, code);
  await host.shows("invite.joined", { name: "Omar" });
  await expect(host.page.locator(".ship, [data-grid]")).toHaveCount(0);
  await guest.act("lock", { fleet: GUEST_FLEET });
  await host.shows("join.join");
  await expect(host.page.locator(".ship, [data-grid]")).toHaveCount(0);
  await host.press("join.join");
  await expect(host.cells("own", "ship")).toHaveCount(17);
});

test("two tabs of one browser play each other, and a third is asked which it is", async ({ newPhone }) => {
  const host = await newPhone();
  const code = await host.create("Sara");
  const guest = await host.newTab();
  await guest.page.goto(`/r/${code}`);
  await expect(guest.button("join.continue", { name: "Sara" })).toBeVisible();
  await expect(guest.page.locator("input[name=name]")).toHaveValue("");
  await guest.page.locator("input[name=name]").fill("Omar");
  await guest.press("join.asSecond");
  await guest.lock(GUEST_FLEET);
  await host.page.bringToFront();
  await host.lock(HOST_FLEET);
  for (const tab of [host, guest]) await tab.page.reload();
  await host.link("home").click();
  await guest.page.reload();
  await guest.isOn("battle");
  await host.page.reload();
  await host.page.locator(".resume").click();
  await host.fire("C6");
  await guest.fire("A1");

  const third = await host.newTab();
  await third.page.goto(`/r/${code}`);
  await third.press("join.continue", { name: "Omar" });
  await expect(third.cell("enemy", "A1")).toHaveAttribute("data-state", "hit");
});

test("home remembers the name, and offers a game until soon after its end", async ({ newPhone }) => {
  const phone = await newPhone();
  const guest = await joinRoom(phone.url, await phone.create("<b>Zed</b>"), "<img src=x>");
  await phone.lock(HOST_FLEET);
  await guest.act("lock", { fleet: GUEST_FLEET });
  await phone.hasTurn();
  const later = await phone.newTab();
  await later.page.goto("/");
  await later.press("home.friend");
  await expect(later.page.locator("input[name=name]")).toHaveValue("<b>Zed</b>");
  await later.press("close");
  await later.shows("home.resumeWith", { name: "<img src=x>" });
  await later.page.locator(".resume").click();
  await later.fromMenu("resign.title");
  await later.press("cancel");
  await later.fire("C6");
  await later.resign();
  await later.shows("end.youResigned");
  await later.page.goBack();
  await later.shows("game.result");
  await later.page.locator(".resume").click();
  await later.shows("end.youResigned");
  await later.page.goBack();
  await later.page.clock.setSystemTime(Date.now() + 11 * 60 * 1000);
  await later.page.reload();
  await later.isOn("home");
  await expect(later.page.locator(".resume")).toHaveCount(0);
});

test("the host can free the guest's seat, and the guest can give it up", async ({ newPhone }) => {
  const [host, guest] = [await newPhone(), await newPhone({ language: "ar" })];
  await guest.join(await host.create());
  await host.isOn("placing");
  await guest.fromMenu("device.title");
  await host.fromMenu("vacate.host");
  await host.press("vacate.host");
  await host.isOn("invite");
  await guest.shows("removed.turnedOut");
  await expect(guest.page.locator("dialog[open]")).toHaveCount(0);
  const next = await newPhone({ language: "ar" });
  await next.join(host.code);
  await host.place(HOST_FLEET.slice(0, 1));
  const otherTab = await next.newTab();
  await otherTab.page.goto(next.page.url());
  await otherTab.isOn("placing");
  await next.fromMenu("vacate.guest");
  await next.press("vacate.guest");
  await next.isOn("home");
  await expect(next.page.locator(".resume")).toHaveCount(0);
  await otherTab.shows("removed.freed");
  await host.shows("say.left", { name: "Omar" });
  await expect(host.cells("own", "ship")).toHaveCount(5);
});

test("a wrong code says so, and a bad name says why", async ({ newPhone }) => {
  const phone = await newPhone({ language: "ar" });
  for (const path of ["/r/99999999", "/r/abc", "/r/"]) {
    await phone.page.goto(path);
    await phone.shows("notice.noRoom");
    await expect(phone.page.locator("input[name=code]")).toHaveValue(path.replace(/\D/g, ""));
  }
  await phone.page.goto(`/r/${(await openRoom(phone.url)).code}.`);
  for (const [name, cause] of [
    ["\u200b\u3164", "name.empty"],
    ["ب".repeat(5000), "name.too_long"],
  ]) {
    await phone.typeName(name);
    await phone.shows(cause);
  }
  await phone.page.locator("input[name=name]").fill("ليلى");
  await expect(phone.page.locator(".problem, [aria-invalid]")).toHaveCount(0);
  await phone.page.goto("/");
  await phone.page.locator("input[name=code]").press("Enter");
  await expect(phone.page.locator(".problem")).toBeVisible();
  await phone.page.keyboard.type("4");
  await expect(phone.page.locator(".problem, [aria-invalid]")).toHaveCount(0);
  await expect(phone.page.locator(".resume")).toHaveCount(0);
  await phone.page.goBack();
  await phone.typeName("ليلى");
  await phone.isOn("placing");
});

test("the language follows ?lang, the saved choice, the browser, then Arabic", async ({ newPhone }) => {
  const speaks = async ({ page }, path, language) => {
    await page.goto(path);
    await expect(page.locator("html")).toHaveAttribute("dir", language === "ar" ? "rtl" : "ltr");
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  };
  await speaks(await newPhone({ locale: "de-DE" }), "/", "ar");
  await speaks(await newPhone({ locale: "fr-DZ" }), "/", "fr");
  const phone = await newPhone({ locale: "en-GB" });
  await speaks(phone, "/", "en");
  await phone.speak("ar");
  await speaks(phone, "/", "ar");
  await speaks(phone, "/?lang=en", "en");
  await phone.speak("ar");
  await speaks(phone, phone.page.url(), "ar");
});
