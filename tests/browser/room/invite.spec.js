// Inviting a friend, and reminding one who has gone offline.
import { GUEST_FLEET, HOST_FLEET, joinRoom, openBattle, openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";

const sentText = async (link) => new URL(await link.getAttribute("href")).searchParams.get("text");

test("the QR code on screen, the copied link and the WhatsApp message all lead to the room @quick", async ({
  newPhone,
}) => {
  const host = await newPhone({ language: "ar", permissions: ["clipboard-read", "clipboard-write"] });
  await host.create();
  const link = await host.roomLink();
  expect(await host.scanned()).toBe(link);
  await expect(host.page.locator(".code")).toHaveText(host.code);
  await host.press("copy");
  await host.shows("copied");
  expect(await host.page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const whatsapp = await host.link("invite.whatsapp").getAttribute("href");
  expect(new URL(whatsapp).searchParams.get("text").split("\n")).toEqual([host.text("invite.message"), link]);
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

test("the invitation screen shows no ship, even as the guest joins and locks", async ({ newPhone }) => {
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
  await host.shows("invite.toBattle");
  await expect(host.page.locator(".ship, [data-grid]")).toHaveCount(0);
  await host.press("invite.toBattle");
  await expect(host.cells("own", "ship")).toHaveCount(17);
});

test("a friend who is offline and waited for is reminded in one tap, by WhatsApp or the share sheet", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url);
  const link = phone.link("remind.short");
  await phone.takeSeat(host);
  const message = `Your fleet got away this time: 0–0. Your turn!\n${await phone.roomLink()}`;
  guest.close();
  await phone.shows("offline");
  await expect(link).toHaveCount(0);
  await phone.fire("C6");
  expect(await sentText(link)).toBe(message);

  await phone.page.addInitScript(() =>
    Object.assign(navigator, { share: async ({ text }) => Object.assign(window, { text }) }),
  );
  await phone.page.reload();
  await phone.press("remind.short");
  expect(await phone.page.evaluate(() => window.text)).toBe(message);
  await guest.again();
  await expect(phone.button("remind.short")).toHaveCount(0);
});

test("ten visitors open the link and leave, and the seat is still free", async ({ newPhone, server }) => {
  const host = await openRoom(server.url);
  for (let count = 0; count < 10; count++) {
    const visitor = await newPhone();
    await visitor.page.goto(`/r/${host.code}`);
    await visitor.isOn("join");
    await visitor.page.close();
  }
  expect((await host.act("sync")).guest).toBeNull();
});
