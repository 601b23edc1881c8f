import { GUEST_FLEET, joinRoom, QueueClient } from "../../../scripts/harness/client.js";
import { stayOnline } from "../../support/clients.js";
import { expect, test } from "../../support/fixtures.js";
import { WORDS } from "../../support/inputs.js";

const aliasesIn = (language) =>
  Object.entries(WORDS[language]).flatMap(([key, text]) => (key.startsWith("alias.") ? text : []));

async function waitAlone(phone) {
  await phone.page.goto("/");
  await phone.fromParty("home.find");
  await phone.shows("find.alone");
}

const WAYS_TO_LEAVE = {
  "hides the page": (other) => other.setHidden(true),
  "loses signal": (_, network) => Object.assign(network, { hanging: true }).goSilent(),
  async "confirms a fleet and closes the page"(other) {
    await other.lockAny();
    await other.isOn("battle");
    await other.page.close();
  },
};

test("two strangers meet with one tap each, play, react, and go on to a rematch or a new opponent @quick", async ({
  newPhone,
}) => {
  const [first, second] = [await newPhone({ language: "ar" }), await newPhone()];
  await waitAlone(first);
  await second.page.goto("/");
  await second.fromParty("home.find");
  for (const phone of [first, second]) await phone.lockAny();
  await first.fire("F2");
  await second.page.reload();
  await second.fire("C6");
  for (const { page, language } of [first, second])
    expect(aliasesIn(language)).toContain(await page.locator(".score.far .name").innerText());
  const { view } = await second.asClient();
  await second.shows("find.you", { name: second.text(`alias.${view[view.you].name}`) });

  await first.press("react.open");
  await first.press("react.nice");
  await second.shows("react.nice");
  await second.toggleSetting("reactions");
  await expect(second.button("react.open")).toHaveCount(0);
  await first.press("menu.title");
  await expect(first.button("vacate.host")).toHaveCount(0);
  await first.press("resign.title");
  await first.press("resign.title");
  await first.press("rematch.offer");
  await second.press("rematch.accept");
  for (const phone of [first, second]) await phone.lockAny();
  await (await second.asClient()).act("resign");

  const old = first.code;
  await first.press("find.another");
  await first.isOn("find");
  await new QueueClient(first.url).seated();
  await first.isOn("placing");
  expect(first.code).not.toBe(old);
  await first.fromMenu("find.another");
  await first.isOn("find");
  await first.page.goBack();
  await first.isOn("home");
});

test("the search continues during practice and through a reload, and the practice game is kept", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await waitAlone(phone);
  await phone.startPractice("easy", { from: "find.practise" });
  await phone.lockAny();
  await phone.fire("C6");
  await phone.page.reload();
  await phone.shows("find.short");
  const practice = phone.path;
  // If the opponent never arrives, the player returns to practice.
  new QueueClient(phone.url);
  await phone.isOn("awaiting-stranger");
  await expect.poll(() => phone.path, { timeout: 60_000 }).toBe(practice);
  await phone.shows("find.short");
  await new QueueClient(phone.url).seated();
  await phone.isOn("placing");
  await expect.poll(() => phone.announcements()).toContain(phone.text("find.kept"));
  await expect(phone.button("find.short")).toHaveCount(0);
  await phone.link("home").click();
  await phone.shows("clock.running");
  await phone.page.locator("[data-status=practice] .resume").click();
  await expect(phone.cell("enemy", "C6")).not.toHaveAttribute("data-state", "empty");
});

test("if the opponent never arrives, the search starts again", async ({ newPhone }) => {
  const phone = await newPhone();
  const ghost = await new QueueClient(phone.url).waiting();
  await phone.page.goto("/");
  await phone.fromParty("home.find");
  await phone.isOn("awaiting-stranger");
  expect(phone.code).toBe(await ghost.matched());
  await expect.poll(() => phone.announcements(), { timeout: 60_000 }).toContain(phone.text("find.noShow"));
  await phone.isOn("find");
  await phone.press("menu.title");
  const { code } = await new QueueClient(phone.url).seated();
  await phone.isOn("placing");
  expect(await phone.page.evaluate(() => JSON.parse(localStorage["sufun:seats"]).map((held) => held.code))).toEqual([
    code,
  ]);
  await phone.page.goBack();
  await phone.isOn("home");
});

test("stopping leaves the queue, and so does a friend's arrival", async ({ newPhone }) => {
  const phone = await newPhone();
  async function friendArrives() {
    await phone.press("invite.title");
    await phone.typeName("Sara");
    await phone.isOn("invite");
    await phone.shows("find.short");
    await joinRoom(phone.url, phone.code);
  }
  for (const leave of [() => phone.press("find.stop"), friendArrives]) {
    const opening = phone.page.waitForEvent("websocket", (socket) => socket.url().includes("queue"));
    await waitAlone(phone);
    const closing = (await opening).waitForEvent("close");
    await leave();
    await closing;
    expect(await phone.page.evaluate(() => sessionStorage["sufun:search"])).toBe("false");
  }
});

test("only one tab of a browser searches, and the other says so and can take over", async ({ newPhone }) => {
  const first = await newPhone();
  await waitAlone(first);
  const second = await first.newTab();
  await waitAlone(second);
  await first.shows("find.elsewhere");
  await first.press("find.here");
  await second.shows("find.elsewhere");
  await first.shows("find.alone");
  const { code } = await new QueueClient(first.url).seated();
  await first.isOn("placing");
  expect(first.code).toBe(code);
  await second.isOn("find");
});

for (const [how, leave] of Object.entries(WAYS_TO_LEAVE)) {
  test(`if a stranger ${how}, the player can cancel with no loss and return to practice`, async ({
    newPhone,
    network,
  }) => {
    const [phone, other] = [await newPhone(), await newPhone({ url: network.url })];
    await waitAlone(phone);
    await phone.startPractice("easy", { from: "find.practise" });
    const practice = phone.path;
    await other.page.goto("/find");
    await other.isOn("placing");
    await expect(phone.page).toHaveURL(new RegExp(other.code));
    await phone.lockAny();
    const watcher = await phone.asClient();
    await leave(other, network);
    await phone.button("find.another").click({ timeout: 60_000 });
    await phone.shows("find.short");
    expect(phone.path).toBe(practice);
    expect(await watcher.sees(({ ending }) => ending)).toMatchObject({ ending: "cancelled", winner: null });
    await phone.link("home").click();
    await expect(phone.page.locator(".game")).toHaveAttribute("data-status", "practice");
  });
}

test("a stranger's rematch offer goes when they leave, and an abandoned game has no result", async ({ newPhone }) => {
  const phone = await newPhone();
  await waitAlone(phone);
  const stranger = stayOnline(await new QueueClient(phone.url).seated());
  await phone.lockAny();
  await stranger.act("lock", { fleet: GUEST_FLEET });
  await phone.fire("E5");
  await stranger.act("resign");
  await stranger.act("rematch", { want: true });
  await phone.shows("rematch.accept");
  stranger.close();
  await expect(phone.button("rematch.accept")).toHaveCount(0);
  await phone.press("find.another");

  const impatient = await new QueueClient(phone.url).seated();
  await phone.isOn("placing");
  await impatient.act("abandon");
  await phone.announces("end.none");
  await phone.link("home").click();
  await expect(phone.page.locator(".game")).toHaveAttribute("data-status", "result");
});
