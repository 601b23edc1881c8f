// Hunting a challenge's fleet.

import { enterAll, numbered } from "../../../scripts/harness/party.js";
import { openChallenge } from "../../../scripts/harness/raid.js";
import { finishHunt, shotsFor, tableOf, tapAll } from "../../support/challenge.js";
import { expect, test } from "../../support/fixtures.js";
import { mockShareSheet } from "../../support/share-sheet.js";

test("a hunt is left, resumed from home, finished, shared and reviewed", async ({ newPhone }) => {
  const phone = await newPhone();
  await mockShareSheet(phone, { files: false });
  const { link, author, hunters } = await openChallenge(phone.url, ["Lina", "Zed"]);
  await finishHunt(author, hunters[0], 1);
  await phone.page.goto(link);
  await phone.shows("challenge.best", { name: "Lina", shots: "10 shots" });
  await phone.typeName("Omar");
  await phone.isOn("hunt");
  const cells = await shotsFor(author, 3, 2);
  await tapAll(phone, cells.slice(0, 4));

  await phone.link("home").click();
  await expect.poll(async () => (await author.act("sync")).players[2].online).toBe(false);
  await phone.open("game.hunt");
  await expect(phone.cells("enemy", "empty")).toHaveCount(45);
  await tapAll(phone, cells.slice(4));
  await phone.isOn("challenge-result");
  await phone.announces("challenge.rank", { rank: 2, count: 2 });
  expect(await tableOf(phone)).toEqual([
    ["1", "Lina", "10"],
    ["2", "Omar", "11"],
    ["", "Zed", "0"],
  ]);

  await phone.page.reload();
  await phone.press("share.result");
  const { text } = await (await phone.page.waitForFunction(() => window.shared[0])).jsonValue();
  expect(text.replace(/[\u2068\u2069]/g, "")).toBe(
    `${phone.text("challenge.share", { name: "Sara", shots: "11 shots" })}\n${phone.url}${link}`,
  );
  await phone.press("review.open");
  await phone.press("review.play");
  await phone.shows("review.yourShot", { cell: cells.at(-1), result: "Sunk" });
  await phone.press("review.close");
  await phone.press("challenge.hideNow");
  await expect(phone.page.locator("input[name=name]")).toHaveValue("Omar");
});

test("a typed code, a pasted link and a room's address all open it, and a TV shows its table", async ({ newPhone }) => {
  const phone = await newPhone();
  const { code, link, author, hunters } = await openChallenge(phone.url, ["Lina"]);
  for (const typed of [code, `Sunk in 123456 shots? ${phone.url}${link}`]) {
    await phone.page.goto("/");
    await phone.page.locator("input[name=code]").fill(typed);
    await phone.page.keyboard.press("Enter");
    await phone.shows("challenge.join", { name: "Sara" });
  }
  await phone.press("challenge.table");
  await phone.isOn("tv");
  await finishHunt(author, hunters[0]);
  await expect.poll(() => tableOf(phone)).toEqual([["1", "Lina", "9"]]);
  await phone.press("challenge.take");
  await phone.isOn("entry");
});

test("the 65th is told that it is full, and may ask for a place back or make a challenge of their own", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const { code, link } = await openChallenge(phone.url, numbered(63));
  await phone.page.goto(link);
  await phone.shows("challenge.join.how");
  await enterAll(phone.url, code, ["Last"]);
  await phone.shows("challenge.full", { count: 64 });
  await phone.page.locator("summary").click();
  await phone.typeName("Last");
  await phone.shows("party.itsMe");
  await phone.press("challenge.hideOwn");
  await phone.isOn("hide");
});

test("a removed hunter is told so, and goes on where they were once let back in", async ({ newPhone }) => {
  const phone = await newPhone();
  const { link, author } = await openChallenge(phone.url);
  await phone.enter(link, "Omar", "hunt");
  await tapAll(phone, ["A1"]);
  await author.act("remove", { player: 1 });
  await phone.shows("challenge.removed.how", { number: 1 });
  await author.act("restore", { player: 1 });
  await expect(phone.cells("enemy", "empty")).toHaveCount(48);
  await tapAll(phone, ["A2"]);
});
