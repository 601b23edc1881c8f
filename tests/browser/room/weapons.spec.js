// The arsenal, on a phone.

import { openBattle } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { placeBoth, startTwoPlayers } from "../../support/on-device.js";
import { aimWeapon, previewed, useWeapon } from "../../support/weapons.js";

async function inBattle(newPhone, options) {
  const phone = await newPhone(options);
  const { host, guest } = await openBattle(phone.url, { arsenal: true });
  await phone.takeSeat(host);
  return { phone, host, guest };
}

test("each weapon is previewed, fired once and announced, and a sonar's count outlasts a reload @quick", async ({
  newPhone,
}) => {
  const { phone, guest } = await inBattle(newPhone, { language: "ar" });
  await aimWeapon(phone, "sonar", "E2");
  expect(String(await previewed(phone))).toBe("D1,E1,F1,D2,E2,F2,D3,E3,F3");
  await phone.press("weapon.sonar.fire");
  await phone.announces("say.yourWeapon", { weapon: "سونار", cell: "E2", result: "4 خانات مشغولة" });
  await guest.fire("E5");
  await useWeapon(phone, "torpedo", "H3");
  expect([await phone.marked("enemy", "miss"), await phone.marked("enemy", "hit")].map(String)).toEqual([
    "A3,B3,C3,D3,E3",
    "F3",
  ]);
  await guest.fire("E6");
  await useWeapon(phone, "barrage", "A9");
  expect(await phone.marked("enemy", "sunk")).toEqual(["A9", "B9"]);

  await guest.act("fire", { weapon: "sonar", at: "A1" });
  await phone.page.reload();
  await expect(phone.page.locator(".sounding-count")).toHaveText(["4", "2"]);
  await expect(phone.cell("enemy", "D1")).toHaveAccessibleName(new RegExp(phone.text("cell.sounded", { count: 4 })));
  await expect(phone.page.locator(".weapons button[aria-disabled]")).toHaveCount(3);
  await expect(phone.page.locator(".far .weapons-left svg")).toHaveCount(2);
});

test("a double tap cannot waste a weapon, and Back or Escape puts it away", async ({ newPhone }) => {
  const { phone, host } = await inBattle(newPhone);
  await phone.doubleTap(phone.button("weapon.barrage"));
  await phone.doubleTap(phone.cell("enemy", "J10"));
  await expect.poll(() => previewed(phone)).toEqual(["J9", "I10", "J10"]);
  await phone.page.goBack();
  await expect.poll(() => previewed(phone)).toEqual([]);
  await phone.press("weapon.sonar");
  await phone.page.keyboard.press("Escape");
  await expect(phone.button("weapon.sonar")).toHaveAttribute("aria-pressed", "false");
  await phone.fire("J10");
  expect((await host.act("sync")).moves).toEqual([{ by: "host", at: "J10" }]);
});

test("a weapon is chosen, aimed and fired by keyboard alone", async ({ newPhone }) => {
  const { phone, host } = await inBattle(newPhone);
  const { keyboard } = phone.page;
  await phone.button("weapon.barrage").focus();
  for (const key of ["Enter", "Tab", "ArrowDown", "ArrowRight"]) await keyboard.press(key);
  await expect.poll(() => previewed(phone)).toEqual(["B1", "A2", "B2", "C2", "B3"]);
  await keyboard.press("Enter");
  await phone.announces("say.weaponAimedByKey", { weapon: "Barrage", cell: "B2" });
  await keyboard.press("Enter");
  expect((await host.sees(({ turn }) => turn === 2)).moves).toMatchObject([{ weapon: "barrage", at: "B2" }]);
  await expect(phone.cell("enemy", "B2")).toBeFocused();
});

test("the classic game shows no weapon", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.takeSeat((await openBattle(phone.url)).host);
  await phone.hasTurn();
  await expect(phone.page.locator(".weapons, .weapons-left")).toHaveCount(0);
});

test("two players at one device each have their own weapons", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.page.goto("/");
  await startTwoPlayers(phone, ["Sara", "Omar"], { arsenal: true });
  await placeBoth(phone);
  await useWeapon(phone, "sonar", "E2", ".player.host");
  await useWeapon(phone, "sonar", "J1", ".player.guest");
  await expect(phone.page.locator(".sounding-count")).toHaveText(["4", "2"]);
  await expect(phone.page.locator(".player.host.front")).toBeAttached();
  await expect(phone.page.locator(".weapons .used")).toHaveText(["Sonar"]);
});

test("the review steps through weapons, and shows a sonar only from its own move on", async ({ newPhone }) => {
  const { phone, host, guest } = await inBattle(newPhone);
  await host.act("fire", { weapon: "torpedo", at: "A3" });
  await guest.sees(({ turn }) => turn === 2);
  await guest.act("fire", { weapon: "sonar", at: "A1" });
  await guest.act("resign");
  await phone.press("review.open");
  await phone.shows("review.yourWeapon", { weapon: "Torpedo", cell: "A3" });
  await expect(phone.cells("enemy", "miss")).toHaveCount(5);
  await expect(phone.page.locator(".sounding")).toHaveCount(0);
  await phone.press("review.next");
  await expect(phone.page.locator(".odds")).toHaveText("2 ship cells");
  await expect(phone.page.locator(".sounding")).toHaveCount(1);
});
