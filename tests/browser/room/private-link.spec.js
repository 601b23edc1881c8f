// The private link, which opens a seat on another device.
import { nextToken, openBattle, openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";

const IN_APP =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Instagram 360.0";

test("inside a chat app the seat's link is offered once, and in a real browser never", async ({ newPhone }) => {
  const [chat, safari] = [await newPhone({ userAgent: IN_APP }), await newPhone()];
  const { code } = await openRoom(chat.url);
  await chat.join(code);
  await chat.press("switchBrowser.short");
  const address = await chat.link("switchBrowser.open").getAttribute("href");
  await safari.page.goto(address.replace("x-safari-", ""));
  await chat.page.reload();
  for (const phone of [chat, safari]) {
    await phone.isOn("placing");
    await expect(phone.button("switchBrowser.short")).toHaveCount(0);
  }
});

test("the private link moves a seat to another device, and the token reaches no URL", async ({ newPhone }) => {
  const [phone, tablet] = [await newPhone(), await newPhone()];
  const { host } = await openBattle(phone.url);
  await phone.takeSeat(host);
  await phone.fromMenu("device.title");
  const requested = [];
  tablet.page
    .on("request", (request) => requested.push(request.url()))
    .on("websocket", (socket) => requested.push(socket.url()));
  await tablet.page.goto(await phone.page.getByLabel(phone.text("device.link")).inputValue());
  await tablet.fire("C6");
  expect(await tablet.roomLink()).toBe(await phone.roomLink());
  await tablet.page.reload();
  await expect(tablet.cells("own", "ship")).toHaveCount(17);
  expect(requested.join()).not.toContain(host.token);
});

test("a stale or cut-off private link says so, and the browser keeps its own seat", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url);
  await phone.takeSeat(guest);
  for (const token of [nextToken(), host.token.slice(0, 20), ""]) {
    for (const tab of [phone, await phone.newTab()]) {
      await tab.page.goto(`/r/${host.code}#seat=${token}`);
      await tab.shows("device.stale");
      await expect(tab.cell("own", "F2")).toHaveAttribute("data-state", "ship");
      expect(tab.page.url()).not.toContain("seat");
      if (tab !== phone) await tab.page.close();
    }
  }
});
