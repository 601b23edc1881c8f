// The second tap of a double tap must not act on what the first one brought up.

import { HOST_FLEET, openBattle, openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { IN_MOTION } from "../../support/phone.js";

const dialog = ({ page }) => page.locator("dialog[open]");

test("the second half of a double tap does not act on what the first brought up", async ({ newPhone }) => {
  const phone = await newPhone(IN_MOTION);
  const { host, guest } = await openBattle(phone.url);
  await phone.takeSeat(host);
  await phone.fromMenu("resign.title");
  await phone.button("resign.title").dispatchEvent("click", { detail: 2 });
  await phone.shows("resign.ask");
  await phone.press("resign.title");
  await phone.press("rematch.offer");
  await expect(phone.button("rematch.withdraw")).toBeEnabled();
  await phone.button("rematch.withdraw").dispatchEvent("click", { detail: 2 });
  await phone.press("end.show");
  expect((await guest.sees(({ host }) => host.shown)).host.rematch).toBe(true);
});

for (const counted of [true, false]) {
  test(`a second tap never acts on what the first changed, ${counted ? "by the browser's count" : "where the browser counts none"}`, async ({
    newPhone,
  }) => {
    const phone = await newPhone();
    const { page } = phone;
    if (!counted)
      await page.addInitScript(() => void Object.defineProperty(UIEvent.prototype, "detail", { get: () => 1 }));
    const host = await openRoom(phone.url);
    await host.act("lock", { fleet: HOST_FLEET });
    await phone.join(host.code);
    await phone.place(HOST_FLEET.slice(0, 4));
    await phone.doubleTap(phone.cell("own", "E5"));
    await expect(phone.cell("own", "F5")).toHaveAttribute("data-state", "ship");
    // A button that the first tap leaves in place takes both taps.
    await phone.doubleTap(phone.button("placing.undo"));
    await expect(page.locator(".fraction")).toHaveText("12/17");
    await phone.lock(HOST_FLEET.slice(3));

    await host.fire("C6");
    await phone.hasTurn();
    await phone.doubleTap(phone.cell("enemy", "A1"), () => phone.shows("battle.theirTurn", { name: "سارة" }));
    await expect(page.locator(".toast")).toHaveCount(0);

    await phone.doubleTap(phone.button("react.open"));
    await phone.doubleTap(phone.button("react.hurry"));
    await phone.press("react.open");
    await phone.doubleTap(phone.button("react.open"));
    await expect(page.locator(".reactions.open")).toHaveCount(0);
    await phone.doubleTap(phone.button("menu.title"));
    await expect(dialog(phone)).toHaveCount(1);
    await phone.isOn("battle");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await host.act("sync");
    expect(host.received.flatMap(({ emoji }) => emoji ?? [])).toEqual(["hurry"]);
  });
}
