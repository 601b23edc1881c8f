// The dialog that explains the rules.

import { openBattle } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { IN_MOTION } from "../../support/phone.js";

test("the rules open over the game, which goes on behind them", async ({ newPhone }) => {
  const phone = await newPhone(IN_MOTION);
  const { host, guest } = await openBattle(phone.url);
  await phone.takeSeat(host);
  await phone.fire("C6");
  await phone.fromMenu("rules.title");
  await guest.fire("A1");
  for (const key of ["rules.corner", "rules.advice", "mode.streak.how", "mode.salvo.how"]) await phone.shows(key);
  await expect(phone.page.locator("dialog .announcer")).toContainText("A1");
  await phone.press("close");
  await phone.fire("D6");
});

test("the rules draw each example at the coordinates that its caption names @quick", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.page.goto("/");
  await phone.fromMenu("rules.title");
  for (const cells of ["B4–D4", "C4", "H10", "C6", "F2–F5"]) {
    const figure = phone.page.locator("figure", { has: phone.page.locator("figcaption", { hasText: cells }) });
    // The cell that the caption starts from is where its column's and its row's labels cross.
    const [, column, row] = cells.match(/(\w)(\d+)/);
    const [across, down] = await Promise.all(
      [column, row].map((label) => figure.getByText(label, { exact: true }).boundingBox()),
    );
    const mark = await figure
      .locator(".placed-ship, [data-state=miss]")
      .nth(cells === "C4" ? 1 : 0)
      .boundingBox();
    expect(Math.abs(across.x - mark.x - 12), cells).toBeLessThan(14);
    expect(Math.abs(down.y - mark.y - 12), cells).toBeLessThan(14);
  }
  await expect(phone.page.locator(".rules .dim")).toHaveCount(10);
});
