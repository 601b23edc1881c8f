// Making a challenge, and following it.

import { openBattle, QUICK_FLEET } from "../../../scripts/harness/client.js";
import { openChallenge } from "../../../scripts/harness/raid.js";
import { finishHunt, fireAll, shotsFor, tableOf } from "../../support/challenge.js";
import { expect, test } from "../../support/fixtures.js";
import { cellsOf } from "../../support/page-modules.js";
import { mockShareSheet } from "../../support/share-sheet.js";

test("a fleet hidden from home is shared as one link, which a friend hunts", async ({ newPhone }) => {
  const [author, friend] = [await newPhone({ language: "ar" }), await newPhone()];
  await mockShareSheet(author, { files: false });
  await author.page.goto("/");
  await author.fromParty("challenge.title");
  await author.typeName("سارة");
  await author.lock(QUICK_FLEET);
  await author.isOn("challenge");
  await author.press("invite.share");
  const { text } = await (await author.page.waitForFunction(() => window.shared[0])).jsonValue();
  const link = text.split("\n")[1];
  expect(link).toMatch(/\/c\/\d+#pass=[0-9a-f]{16}$/);
  await author.press("challenge.qr");
  expect(await author.scanned()).toContain(link.split("/c/")[1]);
  await author.press("close");

  await friend.page.goto(link);
  await friend.shows("challenge.join", { name: "سارة" });
  await friend.typeName("Omar");
  await friend.isOn("hunt");
  await expect(friend.cells("enemy", "empty")).toHaveCount(49);
  await author.announces("challenge.began", { name: "Omar" });

  // The fleet has been posted, so neither Back nor the next challenge returns to it.
  await author.page.goBack();
  await author.isOn("home");
  await author.fromParty("challenge.title");
  await expect(author.page.locator("input[name=name]")).toHaveValue("سارة");
  await author.press("hide.start");
  await author.isOn("placing");
  await expect(author.cells("own", "ship")).toHaveCount(0);
});

test("a refresh, Back, a refused name and a failed request lose nothing", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.page.goto("/hide");
  await phone.press("hide.start");
  await phone.shows("name.empty");
  await phone.page.locator("input[value=classic]").check();
  // Only the server can tell that this name shows nothing.
  await phone.typeName("\u2800");
  await phone.press("placing.random");
  const fleet = await phone.marked("own", "ship");
  expect(fleet).toHaveLength(17);
  await phone.page.reload();
  await phone.press("placing.confirm");
  await phone.shows("name.empty");
  await phone.typeName("Sara");
  await phone.isOn("placing");
  await phone.page.goBack();
  await phone.press("hide.start");
  await phone.page.route("**/api/challenges", (route) => route.abort(), { times: 1 });
  await phone.press("placing.confirm");
  await phone.shows("create.unreachable");
  const posted = phone.page.waitForRequest("**/api/challenges");
  await phone.press("placing.confirm");
  const body = (await posted).postDataJSON();
  expect([body.name, body.sea, body.fleet.flatMap(cellsOf).sort()]).toEqual(["Sara", "classic", fleet.sort()]);
  await phone.isOn("challenge");
});

test("a result screen leads to hiding a fleet, and not the one that was just played", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url);
  await guest.act("resign");
  await phone.takeSeat(host, "end");
  await phone.press("challenge.start");
  await phone.typeName("Sara");
  await phone.isOn("placing");
  await expect(phone.cells("own", "ship")).toHaveCount(0);
});

test("the author sees the table move, opens a hunt by keyboard, and reviews it", async ({ newPhone }) => {
  const phone = await newPhone();
  const { author, hunters } = await openChallenge(phone.url, ["Omar", "Lina", "Zed"]);
  await phone.takeSeat(author, "challenge");
  const cells = await shotsFor(author, 1, 3);
  await fireAll(hunters[0], cells.slice(0, 4));
  await finishHunt(author, hunters[1], 5);
  await phone.announces("challenge.finished", { name: "Lina", shots: "14 shots" });
  expect(await tableOf(phone)).toEqual([
    ["1", "Lina", "14"],
    ["", "Omar", "4"],
    ["", "Zed", "0"],
  ]);

  const omar = phone.page.getByRole("button", { name: "Omar" });
  await omar.press("Enter");
  await expect(phone.cells("enemy", "miss")).toHaveCount(3);
  await expect(phone.cells("enemy", "ship")).toHaveCount(8);
  await expect(phone.button("review.open")).toHaveCount(0);
  await fireAll(hunters[0], cells.slice(4));
  await phone.press("review.open");
  await phone.shows("review.shot", { name: "Omar", cell: cells[0], result: "Miss" });
  await phone.page.goBack();
  await phone.isOn("challenge");
  expect((await tableOf(phone))[0]).toEqual(["1", "Omar", "12"]);
});

test("home counts the results that the author has not seen", async ({ newPhone }) => {
  const phone = await newPhone();
  const { author, hunters } = await openChallenge(phone.url, ["Omar", "Lina", "Zed"]);
  await finishHunt(author, hunters[0]);
  await phone.takeSeat(author, "challenge");
  await phone.link("home").click();
  await phone.shows("game.challenge");
  for (const hunter of hunters.slice(1)) await finishHunt(author, hunter);
  await phone.page.reload();
  await phone.page.getByRole("button", { name: "2 new results" }).click();
  await phone.isOn("challenge");
  await phone.link("home").click();
  await phone.shows("game.challenge");
});

test("the author lets a hunter back in from another browser, removes one, and closes it", async ({ newPhone }) => {
  const [phone, other] = [await newPhone(), await newPhone()];
  const { link, author, hunters } = await openChallenge(phone.url, ["Omar", "Rude"]);
  await fireAll(hunters[0], ["A1", "B2"]);
  hunters[0].close();
  await phone.takeSeat(author, "challenge");
  await other.page.goto(link);
  await other.typeName("Omar");
  await other.press("party.itsMe");
  await phone.press("admit.short");
  await phone.press("admit.allow");
  await other.isOn("hunt");
  await expect(other.cells("enemy", "empty")).toHaveCount(47);

  await phone.front.getByRole("button", { name: "Rude" }).click();
  await expect.poll(() => tableOf(phone)).toEqual([["", "Omar", "2"]]);
  await phone.press("close");
  await phone.fromMenu("challenge.close");
  await phone.press("challenge.close");
  for (const each of [phone, other]) await each.isOn("challenge-closed");
  await other.shows("challenge.unfinished");
});

test("someone else hunts on the author's phone, and the author comes back", async ({ newPhone }) => {
  const phone = await newPhone();
  const { author } = await openChallenge(phone.url);
  await phone.takeSeat(author, "challenge");
  await phone.fromMenu("challenge.addHunter");
  await phone.isOn("entry");
  await phone.typeName("Sara");
  await phone.shows("refused.name_taken");
  await phone.typeName("Omar");
  await phone.isOn("hunt");
  await phone.press("menu.title");
  await phone.press("join.continue", { name: "Sara" });
  await phone.isOn("challenge");
  await phone.fromMenu("challenge.addHunter");
  await expect(phone.page.locator("input[name=name]")).toHaveValue("");
});

test("the author's private link works in a browser that has hunted", async ({ newPhone }) => {
  const phone = await newPhone();
  const { link, author } = await openChallenge(phone.url);
  await phone.enter(link, "Omar", "hunt");
  await phone.page.goto("/");
  await phone.takeSeat(author, "challenge");
  await phone.fromMenu("party.players");
  await expect(phone.button("challenge.close")).toBeVisible();
});
