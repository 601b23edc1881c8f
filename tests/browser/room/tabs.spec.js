// Several tabs of one browser in one room.
import { GUEST_FLEET, HOST_FLEET, openBattle } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";

test("two tabs of one browser play each other, and a third asks which player it is", async ({ newPhone }) => {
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

test("a second tab on a seat is live too, and closing it never shows the player offline", async ({ newPhone }) => {
  const first = await newPhone();
  const { host, guest } = await openBattle(first.url);
  await first.takeSeat(host);
  host.close();
  await guest.act("sync");
  const from = guest.received.length;
  const second = await first.newTab();
  await second.page.goto(`/r/${host.code}`);
  await second.fire("C6");
  await expect(first.cell("enemy", "C6")).toHaveAttribute("data-state", "miss");
  await second.page.close();
  await guest.fire("A1");
  await first.fire("D6");
  await guest.act("sync");
  expect(guest.received.slice(from).map((view) => view.host.online)).not.toContain(false);
});

test("a page that pings keeps its socket on a crowded seat, and once evicted it reconnects only on request", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const { host } = await openBattle(phone.url);
  host.close();
  await phone.page.clock.install();
  const sockets = [];
  phone.page.on("websocket", (socket) => sockets.push(socket));
  await phone.takeSeat(host);
  await phone.pauseClock();
  const quiet = await host.again();
  await quiet.act("sync");
  const pong = sockets[0].waitForEvent("framereceived", ({ payload }) => payload === "pong");
  await phone.page.clock.fastForward(3000);
  await pong;
  for (let count = 0; count < 3; count++) await host.again();
  expect(await quiet.closed()).toBe(4001);
  await phone.isOn("battle");

  await phone.press("menu.title");
  await host.again();
  await phone.shows("notice.seatReplaced");
  await phone.page.clock.runFor(10_000);
  await expect(phone.page).toHaveTitle(phone.text("pageTitle"));
  await phone.shows("notice.seatReplaced");
  await phone.press("notice.seatReplaced.back");
  await phone.fire("C6");
  expect(sockets).toHaveLength(2);
});
