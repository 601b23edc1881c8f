// Seats that change hands or browsers.
import { cellsOf } from "../../public/src/game/grid.ts";
import { Client, GUEST_FLEET, HOST_FLEET, joinRoom, openBattle, openRoom } from "../../scripts/harness/client.js";
import { expect, test } from "../support/fixtures.js";

const IN_APP =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Instagram 360.0";
const ticketOn = (phone) => phone.front.locator(".ticket-number").textContent();
const sentText = async (link) => new URL(await link.getAttribute("href")).searchParams.get("text");

async function goneFrom(player, opponent) {
  player.close();
  await opponent.sees((view) => !view[player.view.you].online);
}

test("a player who opens the link in another browser is vouched for, plays on, and can be thrown out", async ({
  newPhone,
}) => {
  const [friend, chat, safari] = [await newPhone(), await newPhone({ userAgent: IN_APP }), await newPhone()];
  const code = await friend.create("Sara");
  await chat.join(code);
  await chat.lock(GUEST_FLEET);
  await friend.lock(HOST_FLEET);
  await friend.fire("F2");
  await chat.page.goto("about:blank");
  await friend.shows("offline");

  await safari.page.goto(`/r/${code}`);
  await safari.shows("reclaim.title", { name: "Omar" });
  await safari.press("reclaim.yes");
  const ticket = await ticketOn(safari);
  expect(await sentText(safari.link("claim.send"))).toContain(ticket);
  expect(await ticketOn(friend)).toBe(ticket);
  await friend.press("admit.allow");
  await safari.shows("hidden.why");
  await safari.press("hidden.ok");
  await safari.fire("A1");
  await expect(safari.cells("own", "ship")).toHaveCount(0);
  await expect(safari.cell("own", "F2")).toHaveAttribute("data-state", "hit");
  await expect(friend.cell("own", "A1")).toHaveAttribute("data-state", "hit");

  await chat.page.goto(`/r/${code}`);
  await chat.shows("second.how");
  await chat.press("second.keep");
  await expect(chat.page.locator("dialog[open]")).toHaveCount(0);
  await chat.press("second.short");
  await chat.press("second.revoke");
  await expect(chat.cells("own", "ship")).toHaveCount(16);
  await safari.shows("removed.title");
});

test("a player whose opponent resigned for them says that it was not them, and both are told", async ({ newPhone }) => {
  const [cheat, victim] = [await newPhone(), await newPhone()];
  const { host, guest } = await openBattle(cheat.url);
  await goneFrom(guest, host);
  const impostor = await new Client(cheat.url, host.code).ready();
  await host.act("admit", { ticket: (await impostor.act("claim", { seat: "guest" })).claim.ticket, allow: true });
  await impostor.act("resign");
  await cheat.takeSeat(host, "end");
  await expect(cheat.page.locator(".tally b")).toHaveText(["1", "0"]);

  await victim.takeSeat(guest, "end");
  await victim.button("second.undo").press("Enter");
  await victim.shows("undone.byYou");
  await cheat.shows("undone.byThem");
  for (const phone of [cheat, victim]) {
    await phone.shows("undone.again");
    await expect(phone.page.locator("dialog .tally b")).toHaveText(["0", "0"]);
    await phone.button("hidden.ok").press("Enter");
    await phone.page.reload();
    await phone.isOn("placing");
    await expect(phone.page.locator("dialog[open], .matter")).toHaveCount(0);
  }
  expect((await impostor.sees(({ you }) => !you)).round).toBe(2);
});

test("a claim waits for an opponent who is away, by keyboard, and a refusal is told", async ({ newPhone }) => {
  const [friend, safari] = [await newPhone(), await newPhone()];
  const { host, guest } = await openBattle(friend.url);
  await friend.takeSeat(host);
  await friend.page.goto("about:blank");
  await goneFrom(guest, host);
  await goneFrom(host, await new Client(friend.url, host.code).ready());

  await safari.page.goto(`/r/${host.code}`);
  await safari.button("reclaim.as", { name: "سارة" }).press("Enter");
  await safari.button("claim.otherSeat", { name: "Omar" }).press("Enter");
  await safari.shows("claim.waiting", { name: "Omar" });
  const ticket = await ticketOn(safari);
  expect(await safari.announcements()).toContain(safari.words("say.claimed", { ticket }));
  await friend.page.goto("/");
  await friend.shows("game.asked");
  await friend.page.locator(".resume").click();
  await friend.button("admit.refuse").press("Enter");
  await safari.shows("reclaim.turnedDown");

  // It is the friend's turn, so this one does not open by itself.
  await safari.press("reclaim.yes");
  await safari.isOn("claim-sent");
  await safari.page.close();
  await friend.press("admit.short");
  await friend.press("admit.allow");
  await friend.fire("C6");
  const later = await safari.newTab();
  await later.page.goto(`/r/${host.code}`);
  await later.press("hidden.ok");
  await later.fire("C6");
});

test("inside a chat app the seat's link is offered once, and in a real browser never", async ({ newPhone }) => {
  const [chat, safari] = [await newPhone({ userAgent: IN_APP }), await newPhone()];
  const { code } = await openRoom(chat.url);
  await chat.join(code);
  await chat.press("carry.short");
  const address = await chat.link("carry.open").getAttribute("href");
  await safari.page.goto(address.replace("x-safari-", ""));
  await chat.page.reload();
  for (const phone of [chat, safari]) {
    await phone.isOn("placing");
    await expect(phone.button("carry.short")).toHaveCount(0);
  }
});

test("a host removes a wrong guest who has confirmed: that one is told, and the one who waited gets the form", async ({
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
  await host.press("join.join");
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
  await host.press("join.join");
  expect((await host.marked("own", "ship")).sort()).toEqual(HOST_FLEET.flatMap(cellsOf).sort());
  await host.fire("C6");
  await host.press("menu.title");
  await expect(host.button("vacate.host")).toHaveCount(0);
});

test("a guest who was turned out while their tab was closed cannot retake the seat in a new one", async ({
  newPhone,
}) => {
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

test("a host who opens their own invitation in another browser is let in by the friend who then joins", async ({
  newPhone,
}) => {
  const [phone, friend] = [await newPhone(), await newPhone()];
  const first = await openRoom(phone.url);
  first.close();
  await phone.page.goto(`/r/${first.code}`);
  await phone.press("join.mine");
  await phone.shows("claim.alone");
  await phone.press("claim.asGuest");
  await phone.press("join.mine");
  await phone.page.reload();
  const ticket = await ticketOn(phone);
  await friend.join(first.code);
  await friend.shows("admit.check");
  expect(await ticketOn(friend)).toBe(ticket);
  await friend.press("admit.allow");
  await Promise.all([phone.lockAny(), friend.lockAny()]);
  await phone.fire("E5");
});

test("home's cards are checked again as the network returns", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.page.clock.install();
  await phone.create();
  await phone.page.context().setOffline(true);
  await phone.link("home").click();
  await phone.shows("game.unchecked");
  await phone.holdClock();
  await phone.page.context().setOffline(false);
  await expect(phone.page.locator(".game")).toHaveAttribute("data-status", "noGuest");
});

test("the link for a TV only watches, in a player's own browser too", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host } = await openBattle(phone.url);
  await phone.takeSeat(host);
  await phone.fromMenu("tv.title");
  const link = await phone.page.getByLabel(phone.words("tv.link")).inputValue();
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

test("a half-placed fleet is there in a new tab, for its own seat alone", async ({ newPhone }) => {
  const first = await newPhone();
  const code = await first.create();
  await first.press("invite.place");
  await first.place(HOST_FLEET.slice(0, 2));
  const rival = await first.newTab();
  await rival.join(code);
  await expect(rival.page.locator(".fraction")).toHaveText("0/17");
  await first.page.close();
  const next = await first.newTab();
  await next.page.goto(`/r/${code}`);
  await next.press("join.continue", { name: "سارة" });
  await expect(next.page.locator(".fraction")).toHaveText("9/17");
  const beside = await first.newTab();
  await beside.page.goto(`/r/${code}`);
  await beside.press("join.continue", { name: "سارة" });
  await beside.place(HOST_FLEET.slice(2, 3));
  await expect(next.page.locator(".fraction")).toHaveText("12/17");
});

test("a friend who is offline and waited for is reminded in one tap, by WhatsApp or the share sheet", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url);
  const link = phone.link("remind.short");
  await phone.takeSeat(host);
  const message = `${phone.words("remind.message")}\n${await phone.roomLink()}`;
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

test("home tells each room's true state, reaches every game, and marks nobody online", async ({ newPhone }) => {
  const phone = await newPhone();
  const statuses = () => phone.page.locator(".game").evaluateAll((all) => all.map(({ dataset }) => dataset.status));
  const code = await phone.create("Sara");
  await phone.press("invite.place");
  await phone.lock(HOST_FLEET);
  await phone.isOn("invite");
  const other = await openRoom(phone.url);
  await phone.join(other.code);
  for (const level of ["easy", "hard"]) await phone.practise(level);
  for (let count = 0; count < 3; count++) await phone.create("Sara");
  await other.act("vacate");
  const guest = await joinRoom(phone.url, code);
  await guest.act("lock", { fleet: GUEST_FLEET });

  await phone.page.clock.setSystemTime(Date.now() + 8 * 24 * 60 * 60 * 1000);
  await phone.page.goto("/");
  await expect.poll(statuses).toEqual(["yourTurn", "practice", "practice", "removed", "noGuest", "noGuest", "noGuest"]);
  await guest.act("sync");
  expect(guest.heard.map(({ host }) => host.online)).not.toContain(true);

  await phone.page.locator("summary").click();
  await phone.page.locator("[data-status=removed] .resume").click();
  await phone.isOn("removed");
  await phone.page.goBack();
  await expect.poll(statuses).toEqual(["yourTurn", "practice", "practice", "noGuest", "noGuest", "noGuest"]);
  await expect(phone.page.locator("[data-status=practice]")).toContainText(["Hard", "Easy"]);
  await phone.doubleTap(phone.page.locator("[data-status=yourTurn] .tool"));
  await phone.shows("home.dismissed");
  await phone.page.reload();
  await expect.poll(statuses).toEqual(["practice", "practice", "noGuest", "noGuest", "noGuest"]);
  await phone.page.goto(`/r/${code}`);
  await phone.hasTurn();
});

test("namesakes are told apart, and a tower of marks stays on its line", async ({ newPhone }) => {
  const phone = await newPhone({ language: "ar" });
  const host = await openRoom(phone.url, { name: "محمد" });
  const guest = await joinRoom(phone.url, host.code, "محمد");
  await phone.page.goto(`/tv/${host.code}`);
  await expect(phone.page.locator(".tally")).toContainText(/المضيف.*محمد.*الضيف.*محمد/);

  await guest.act("vacate");
  await joinRoom(phone.url, host.code, `x${"\u0310".repeat(98)}`);
  await expect(phone.page.locator(".tally .name").last()).toHaveText(`x${"\u0310".repeat(3)}`);
});
