import { finishGame } from "../../support/apart.js";
import { expect, test } from "../../support/fixtures.js";
import { table } from "../../support/inputs.js";

test("a rival's games add up across rooms, and are reviewed with no server @quick", async ({ newPhone }) => {
  const phone = await newPhone();
  for (const wins of [false, true, false]) await finishGame(phone, ["Sara", "<i>Sami</i>"], { wins });
  await phone.press("review.open");
  await phone.isOn("review");
  const reviewed = await phone.page.locator(".review-report").innerText();
  const skill = await phone.page.locator(".summary dd").nth(1).innerText();

  await phone.page.route("/api/**", (route) => route.abort());
  await phone.page.goto("/");
  await phone.press("rivals.title");
  await expect(phone.page.locator(".rival b")).toHaveText("<i>Sami</i> 2–1 You");
  await expect(phone.page.locator(".rival [role=img]")).toHaveAccessibleName(/Lost, Won, Lost/);
  await expect(phone.page.locator(".skill circle")).toHaveCount(3);
  await expect(phone.page.locator(".skill svg")).toHaveAccessibleName(new RegExp(`${skill}$`));
  await phone.page.locator("li .resume").first().click();
  await phone.isOn("review");
  expect(await phone.page.locator(".review-report").innerText()).toBe(reviewed);
  await phone.page.goBack();
  await phone.isOn("rivals");
});

test("Again on home asks for a rematch in one tap, or makes a new room once the old one is gone", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const { host, guest } = await finishGame(phone, ["Sara", "Sami"], { arsenal: true });
  // For its first minutes, the finished game has the card.
  await phone.page.clock.setSystemTime(Date.now() + 11 * 60 * 1000);
  await phone.page.goto("/");
  await phone.open("rival.again");
  await phone.shows("rematch.waiting", { name: "Sami" });
  await guest.sees((view) => view.host.rematch);

  await phone.page.route(`/api/rooms/${host.code}`, (route) =>
    route.fulfill({ status: 404, json: { reason: "no_room" } }),
  );
  await phone.page.goto("/rivals");
  await phone.open("rival.again");
  await phone.isOn("invite");
  expect((await phone.asClient()).view).toMatchObject({ arsenal: true, guest: null });
});

test("format 12's history opens whole, and a damaged review is refused in words", async ({ newPhone }) => {
  const [{ localStorage: items }] = table("fixtures/browser-format-12");
  const phone = await newPhone();
  await phone.page.goto("/rivals");
  await phone.shows("rivals.none");
  await phone.page.evaluate((items) => void Object.assign(localStorage, items), items);
  await phone.page.reload();
  await expect(phone.page.locator(".rival b")).toHaveText("Sami 0–1 You");
  await phone.page.locator("li .resume").click();
  await phone.shows("review.position", { step: 1, total: 6 });

  await phone.page.evaluate(() =>
    localStorage.setItem("sufun:reviews", localStorage["sufun:reviews"].replace("C6", "Z99")),
  );
  await phone.page.reload();
  await phone.page.locator("li .resume").click();
  await phone.shows("rivals.unreadable");
});
