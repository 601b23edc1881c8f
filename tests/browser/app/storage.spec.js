// Browser storage that is blocked, corrupt or shared between tabs.

import { nextToken, openBattle, openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { playsThroughRefreshes } from "../../support/journeys.js";
import { blockStorage } from "../../support/phone.js";

test("a setting reaches the other open tab", async ({ newPhone }) => {
  const one = await newPhone();
  const other = await one.newTab();
  await other.takeSeat((await openBattle(one.url)).host);
  await one.page.goto("/");
  await one.toggleSetting("cover");
  await expect(other.cells("own", "ship")).toHaveCount(0);
  await one.chooseLanguage("ar");
  await expect(other.page.locator("html")).toHaveAttribute("lang", "ar");
});

test("with storage blocked, the game plays, and survives refreshes and a cut-off private link", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await phone.page.addInitScript(blockStorage);
  await playsThroughRefreshes(phone, phone.url);
  await phone.page.goto(`/r/${phone.code}#seat=abc`);
  await phone.shows("device.stale");
  await phone.isOn("battle");
  await phone.page.reload();
  await phone.isOn("battle");
});

test("with corrupt values in storage, every screen still opens and the game plays", async ({ newPhone }) => {
  const phone = await newPhone();
  const { code } = await openRoom(phone.url);
  await phone.page.goto("/");
  const seat = { token: nextToken(), code, name: "x", opponent: { toString: 1 }, seenAt: 1e15 };
  const drafts = [["A1-Z9"], ["A1-A9999999999"], [7], [""], "A1-E1"].map((ships) => ({ token: 1, draft: { ships } }));
  const shaped = [
    [
      null,
      1,
      { token: "x" },
      seat,
      { ...seat, code: { toString: 1 } },
      { ...seat, seenAt: { valueOf: 1, toString: 1 } },
    ],
    ...drafts,
  ];
  for (const corrupt of ["{", "null", "7", '"fr"', ...shaped.map((value) => JSON.stringify(value))]) {
    await phone.page.evaluate(
      ([corrupt, code]) => {
        for (const key of ["language", "name", "sound", "seats", `room:${code}`]) {
          for (const area of [localStorage, sessionStorage]) area.setItem(`sufun:${key}`, corrupt);
        }
      },
      [corrupt, code],
    );
    for (const [path, screen] of [
      ["/", "home"],
      [`/r/${code}`, "join"],
    ]) {
      await phone.page.goto(path);
      await expect(phone.page.locator("main")).toBeVisible();
      await phone.isOn(screen);
    }
  }
  await playsThroughRefreshes(phone, phone.url);
});
