// Freeing the guest's seat.

import { GUEST_FLEET, HOST_FLEET, openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { cellsOf } from "../../support/page-modules.js";

test("the host can free the guest's seat, and the guest can give it up @quick", async ({ newPhone }) => {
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

test("a host removes a wrong guest who has locked a fleet: that guest is told, and the next visitor can join", async ({
  newPhone,
}) => {
  const [host, wrong, right] = [await newPhone(), await newPhone(), await newPhone()];
  const code = await host.create("Sara");
  await host.press("invite.place");
  await host.lock(HOST_FLEET);
  await wrong.join(code, "Zed");
  await wrong.lock(GUEST_FLEET);
  await right.page.goto(`/r/${code}`);
  await right.shows("reclaim.invited");
  await host.press("invite.toBattle");
  await host.fromMenu("vacate.host");
  await host.press("vacate.host");
  await host.isOn("invite");

  const newTab = await wrong.newTab();
  await wrong.shows("removed.turnedOut");
  for (const tab of [wrong, newTab]) {
    await tab.page.goto(`/r/${code}?again`);
    await tab.shows("removed.turnedOut");
    await expect(tab.page.locator("input").or(tab.button("removed.again"))).toHaveCount(0);
  }
  await right.typeName("Omar");
  await right.lock(GUEST_FLEET);
  await host.press("invite.toBattle");
  expect((await host.marked("own", "ship")).sort()).toEqual(HOST_FLEET.flatMap(cellsOf).sort());
  await host.fire("C6");
  await host.press("menu.title");
  await expect(host.button("vacate.host")).toHaveCount(0);
});

test("a guest who was removed while their tab was closed cannot retake the seat in a new one", async ({ newPhone }) => {
  const wrong = await newPhone();
  const host = await openRoom(wrong.url);
  await wrong.join(host.code, "Zed");
  await wrong.isOn("placing");
  const later = await wrong.newTab();
  await wrong.page.close();
  await host.act("eject");
  await later.page.goto(`/r/${host.code}`);
  await later.shows("removed.turnedOut");
});
