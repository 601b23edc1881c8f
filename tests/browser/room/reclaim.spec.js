// Claiming a seat back from a browser that does not have its token.
import { Client, GUEST_FLEET, HOST_FLEET, openBattle, openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";

const IN_APP =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Instagram 360.0";

const ticketOn = (phone) => phone.front.locator(".ticket-number").textContent();

const sentText = async (link) => new URL(await link.getAttribute("href")).searchParams.get("text");

async function disconnect(player, opponent) {
  player.close();
  await opponent.sees((view) => !view[player.view.you].online);
}

test("a player who opens the link in another browser is admitted by the opponent, plays on, and can be revoked", async ({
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

test("a resignation by an impostor whom the opponent admitted can be undone, and both players are told", async ({
  newPhone,
}) => {
  const [cheat, victim] = [await newPhone(), await newPhone()];
  const { host, guest } = await openBattle(cheat.url);
  await disconnect(guest, host);
  const impostor = await new Client(cheat.url, host.code).ready();
  await host.act("admit", { ticket: (await impostor.act("claim", { seat: "guest" })).claim.ticket, allow: true });
  await impostor.act("resign");
  await cheat.takeSeat(host, "end");
  await expect(cheat.page.locator(".wins b")).toHaveText(["1", "0"]);

  await victim.takeSeat(guest, "end");
  await victim.button("second.undo").press("Enter");
  await victim.shows("undone.byYou");
  await cheat.shows("undone.byThem");
  for (const phone of [cheat, victim]) {
    await phone.shows("undone.again");
    await expect(phone.page.locator("dialog .wins b")).toHaveText(["0", "0"]);
    await phone.button("hidden.ok").press("Enter");
    await phone.page.reload();
    await phone.isOn("placing");
    await expect(phone.page.locator("dialog[open], .bar-alert")).toHaveCount(0);
  }
  expect((await impostor.sees(({ you }) => !you)).round).toBe(2);
});

test("a claim waits for an opponent who is away, by keyboard, and a refusal is told", async ({ newPhone }) => {
  const [friend, safari] = [await newPhone(), await newPhone()];
  const { host, guest } = await openBattle(friend.url);
  await friend.takeSeat(host);
  await friend.page.goto("about:blank");
  await disconnect(guest, host);
  await disconnect(host, await new Client(friend.url, host.code).ready());

  await safari.page.goto(`/r/${host.code}`);
  await safari.button("reclaim.as", { name: "سارة" }).press("Enter");
  await safari.button("claim.otherSeat", { name: "Omar" }).press("Enter");
  await safari.shows("claim.waiting", { name: "Omar" });
  const ticket = await ticketOn(safari);
  expect(await safari.announcements()).toContain(safari.text("say.claimed", { ticket }));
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
