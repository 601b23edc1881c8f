// Reaching a room by a typed code or address.
import { openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";

test("a wrong code says so, and a bad name says why", async ({ newPhone }) => {
  const phone = await newPhone({ language: "ar" });
  for (const path of ["/r/99999999", "/r/abc", "/r/"]) {
    await phone.page.goto(path);
    await phone.shows("notice.noRoom");
    await expect(phone.page.locator("input[name=code]")).toHaveValue(path.replace(/\D/g, ""));
  }
  await phone.page.goto(`/r/${(await openRoom(phone.url)).code}.`);
  for (const [name, cause] of [
    ["\u200b\u3164", "name.empty"],
    ["ب".repeat(5000), "name.too_long"],
  ]) {
    await phone.typeName(name);
    await phone.shows(cause);
  }
  await phone.page.locator("input[name=name]").fill("ليلى");
  await expect(phone.page.locator(".problem, [aria-invalid]")).toHaveCount(0);
  await phone.page.goto("/");
  await phone.page.locator("input[name=code]").press("Enter");
  await expect(phone.page.locator(".problem")).toBeVisible();
  await phone.page.keyboard.type("4");
  await expect(phone.page.locator(".problem, [aria-invalid]")).toHaveCount(0);
  await expect(phone.page.locator(".resume")).toHaveCount(0);
  await phone.page.goBack();
  await phone.typeName("ليلى");
  await phone.isOn("placing");
});

test("a slightly wrong address is corrected, and an unknown one shows the code field", async ({ newPhone }) => {
  const phone = await newPhone();
  const { code } = await openRoom(phone.url);
  for (const [path, screen, shown] of [
    [`/${code}`, "join", `/r/${code}`],
    [`/R/${code}`, "join", `/r/${code}`],
    ["/demo/", "demo-battle", "/demo"],
  ]) {
    expect((await phone.page.goto(path)).status()).toBe(200);
    await phone.isOn(screen);
    expect(phone.page.url().split("#")[0]).toBe(phone.url + shown);
  }
  expect((await phone.page.goto("/no/such/page")).status()).toBe(404);
  await phone.shows("notice.notFound");
  await phone.page.locator("input[name=code]").fill(code);
  await phone.page.keyboard.press("Enter");
  await phone.isOn("join");
});
