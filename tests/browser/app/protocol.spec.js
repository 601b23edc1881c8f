// A page that meets a server with another protocol.

import { HOST_FLEET, joinRoom, openBattle, openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { PROTOCOL } from "../../support/page-modules.js";
import { checkTour } from "../../support/screens.js";

/** From the returned function's call until the page next loads, each view has a later protocol and an unknown phase. */
async function upgradable(phone) {
  let later = false;
  phone.page.on("request", (request) => {
    if (request.isNavigationRequest()) later = false;
  });
  await phone.rewriteMessages((text) =>
    later && text.includes('"protocol"')
      ? JSON.stringify({ ...JSON.parse(text), protocol: PROTOCOL + 1, phase: "bidding" })
      : text,
  );
  return () => {
    later = true;
  };
}

test("a later protocol reloads the page in mid-battle, and the game goes on", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url);
  const upgrade = await upgradable(phone);
  await phone.takeSeat(host);
  await phone.fire("C6");
  await guest.sees(({ to_move }) => to_move === "guest");
  upgrade();
  await Promise.all([phone.page.waitForEvent("load"), guest.act("fire", { at: "J10" })]);
  await phone.fire("D6");
  await expect(phone.cells("enemy", "empty")).toHaveCount(98);
  await expect(phone.cell("own", "J10")).not.toHaveAttribute("data-state", /empty|ship/);
});

test("a room that still has an earlier protocol is not read, and opens once it has this one", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host } = await openBattle(phone.url);
  let earlier = true;
  await phone.rewriteMessages((text) =>
    earlier && text.includes('"protocol"')
      ? JSON.stringify({ ...JSON.parse(text), protocol: undefined, sea: undefined, moves: undefined })
      : text,
  );
  await phone.takeSeat(host, "notice-unreadable");
  earlier = false;
  await phone.fire("C6");
});

test("a half-placed fleet outlasts that reload", async ({ newPhone }) => {
  const phone = await newPhone();
  const host = await openRoom(phone.url);
  const guest = await joinRoom(phone.url, host.code);
  const upgrade = await upgradable(phone);
  await phone.takeSeat(host, "placing");
  await phone.place(HOST_FLEET.slice(0, 2));
  upgrade();
  await Promise.all([phone.page.waitForEvent("load"), guest.act("lock", { fleet: HOST_FLEET })]);
  await expect(phone.cells("own", "ship")).toHaveCount(9);
});

test("on the invitation it waits for a tap, on a screen that fits in every language and passes axe", ({ newPhone }) =>
  checkTour(newPhone, async (phone, visit) => {
    const upgrade = await upgradable(phone);
    const code = await phone.create();
    upgrade();
    await joinRoom(phone.url, code);
    await phone.isOn("notice-outdated");
    await visit("outdated");
    await phone.press("notice.reload");
    await phone.isOn("placing");
  }));
