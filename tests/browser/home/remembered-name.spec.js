// The name that the page remembers between games.
import { expect, test } from "../../support/fixtures.js";

const dialog = ({ page }) => page.locator("dialog[open]");

test("a refused name is not remembered, and a house rule does not carry over to another dialog", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await phone.create("Sara");
  await phone.page.goto("/");
  await phone.press("home.friend");
  await phone.chooseTerms({ mode: "salvo" });
  await phone.typeName("x".repeat(21));
  await phone.shows("name.too_long");
  await phone.press("close");
  await phone.open("home.solo");
  await expect(dialog(phone).locator("input[name=mode][value=classic]")).toBeChecked();
  await phone.page.reload();
  await phone.press("home.friend");
  await expect(phone.page.locator("input[name=name]")).toHaveValue("Sara");
});

test("a second tab, which asks for another name, does not forget the remembered one", async ({ newPhone }) => {
  const first = await newPhone();
  const code = await first.create("Sara");
  const second = await first.newTab();
  await second.page.goto(`/r/${code}`);
  await second.isOn("join");
  await second.link("home").click();
  await second.startPractice("easy", { from: "home.solo" });
  await second.page.goto("/");
  await second.press("home.friend");
  await expect(second.page.locator("input[name=name]")).toHaveValue("Sara");
});
