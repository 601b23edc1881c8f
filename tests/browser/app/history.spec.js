// The browser's Back button.
import { openBattle } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";

const dialog = ({ page }) => page.locator("dialog[open]");

for (const storage of ["works", "is blocked"]) {
  test(`Back closes one thing at a time, and a reload keeps the review, where storage ${storage}`, async ({
    newPhone,
  }) => {
    const phone = await newPhone();
    const { page } = phone;
    if (storage !== "works")
      await page.addInitScript(() => {
        for (const area of ["localStorage", "sessionStorage"])
          Object.defineProperty(window, area, { value: undefined });
      });
    const { host, guest } = await openBattle(phone.url);
    await page.goto("/");
    await page.locator("input[name=code]").fill(`${phone.url}/r/${host.code}#seat=${host.token}`);
    await phone.press("home.enter");
    await phone.fire("C6");
    await phone.fromMenu("rules.title");
    await page.goBack();
    await expect(dialog(phone)).toHaveCount(0);
    await phone.press("react.open");
    await page.goBack();
    await expect(page.locator(".reactions.open")).toHaveCount(0);
    await guest.fire("A1");
    await guest.act("resign");
    await phone.press("review.open");
    await phone.press("review.next");
    await page.reload();
    await phone.shows("review.position", { step: 2, total: 2 });

    await phone.press("menu.title");
    await page.goBack();
    await expect(dialog(phone)).toHaveCount(0);
    await phone.isOn("review");
    await page.goBack();
    await phone.isOn("end");
    await page.reload();
    await phone.press("menu.title");
    await phone.isOn("end");
    await phone.press("close");
    await page.goBack();
    await phone.isOn("home");
  });
}

test("Back from a new room leads home in one step", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.page.goto("/demo");
  await phone.create();
  await phone.page.goBack();
  await phone.isOn("home");
  await expect(dialog(phone)).toHaveCount(0);
  await phone.page.goBack();
  await phone.isOn("demo-battle");
});
