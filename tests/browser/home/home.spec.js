// Home's few controls, and the dialogs behind them.
import { openBattle } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";

const SMALL_PHONE = { viewport: { width: 320, height: 568 }, language: "ar" };

const dialog = ({ page }) => page.locator("dialog[open]");

async function hasFewControlsAllInView({ page }) {
  const controls = await page.locator(":is(a, button, input, select, summary):visible").all();
  expect(controls.length).toBeLessThanOrEqual(9);
  for (const control of controls) await expect(control).toBeInViewport({ ratio: 1 });
}

test("home has at most nine controls, all in view, on a first visit and with four games open @quick", async ({
  newPhone,
}) => {
  const phone = await newPhone(SMALL_PHONE);
  await phone.page.goto("/");
  await expect(phone.link("home.demo")).toBeVisible();
  await hasFewControlsAllInView(phone);

  for (let count = 0; count < 4; count++) await phone.takeSeat((await openBattle(phone.url)).host);
  await phone.page.goto("/");
  await phone.shows("game.yourTurn");
  await expect(phone.page.locator(".all-games")).toHaveText("4");
  await hasFewControlsAllInView(phone);
});

test("once a player has played, the demo is behind Solo", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.startPractice("easy");
  await phone.link("home").click();
  await phone.isOn("home");
  await expect(phone.link("home.demo")).toHaveCount(0);
  await phone.open("home.solo");
  await phone.link("home.demo").click();
  await phone.isOn("demo-battle");
  await phone.page.goBack();
  await phone.isOn("home");
});

test("Back and Escape close a dialog that Party led to, and give the focus back to Party", async ({ newPhone }) => {
  const phone = await newPhone({ isMobile: false, hasTouch: false });
  const { page } = phone;
  await page.goto("/");
  const party = page.locator("main").getByRole("button", { name: phone.text("home.party") });
  for (const close of [() => page.goBack(), () => page.keyboard.press("Escape")]) {
    await party.press("Enter");
    await dialog(phone)
      .getByRole("button", { name: phone.text("twoPlayers.title") })
      .press("Enter");
    await expect(phone.button("twoPlayers.start")).toBeFocused();
    await close();
    await expect(dialog(phone)).toHaveCount(0);
    await expect(party).toBeFocused();
  }
});
