// The shot-by-shot review of a finished game.
import { openBattle } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { LANGUAGES } from "../../support/phone.js";

const percent = (fraction) => `${Math.round(fraction * 100)}%`;

for (const language of LANGUAGES) {
  test(`the review steps, scrubs, plays and rates shots, and stays open through a rematch offer, in ${language} @quick`, async ({
    newPhone,
  }) => {
    const phone = await newPhone({ language });
    const { host, guest } = await openBattle(phone.url, { mode: "salvo" });
    // C9 lies beside the wreck, so it had no chance.
    for (const at of ["A9", "A8", "A10", "B9", "C9"]) await host.fire(at);
    await guest.fire("A1");
    await guest.act("resign");
    const { shots } = await guest.act("review");
    await phone.takeSeat(host, "end");
    await phone.press("review.open");
    await phone.isOn("review");
    await phone.page.keyboard.press("Escape");
    await phone.press("review.open");
    await phone.shows("review.chance", { chance: percent(shots[0].chance) });
    await expect(phone.cell("enemy", shots[0].best)).toHaveClass(/best/);
    await phone.press("review.next");
    expect(await phone.marked("enemy", "miss")).toEqual(["A8"]);
    await phone.page.getByRole("slider").fill("4");
    await phone.shows("review.wasBest");
    expect(await phone.marked("enemy", "sunk")).toEqual(["A9", "B9"]);

    const sum = (field) => shots.slice(0, 5).reduce((total, shot) => total + shot[field], 0);
    const mine = phone.page.locator(".summary").first();
    await expect(mine.locator("dd")).toHaveText([
      "40%",
      percent(sum("chance") / sum("best_chance")),
      phone.text("luck.even"),
    ]);
    await mine.getByRole("button", { name: "C9" }).click();
    await phone.shows("review.chance", { chance: "0%" });
    await phone.shows("review.youFired", { why: phone.text("mistake.besideWreck") });
    await expect(phone.page.locator(".enemy .likely")).toHaveCount(shots[4].chances.filter(Boolean).length);
    await guest.act("rematch", { want: true });
    await phone.shows("rematch.offered", { name: "Omar" });
    await phone.press("review.play");
    await phone.shows("review.position", { step: 6, total: 6 });
    await expect(phone.cell("own", "A1")).toHaveAttribute("data-state", "hit");
    await expect(phone.page.getByRole("img", { name: phone.text("review.race", { count: 17 }) })).toBeAttached();
    await phone.press("rematch.accept");
    await phone.isOn("placing");
  });
}

test("the review calls a shot the best if no cell was much better", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url);
  await host.fire("C6");
  await guest.fire("C6");
  await guest.act("resign");
  await phone.rewriteMessages((text) => {
    if (!text.includes('"best_chance"')) return text;
    const review = JSON.parse(text);
    for (const [index, chance] of [0.18, 0.17].entries())
      Object.assign(review.shots[index], { chance, best: "E1", best_chance: 0.204 });
    return JSON.stringify(review);
  });
  await phone.takeSeat(host, "end");
  await phone.toggleSetting("cover");
  await phone.press("review.open");
  await phone.shows("review.wasBest");
  await phone.press("review.next");
  await phone.shows("review.best", { cell: "E1", chance: "20%" });
  // Against a person, a covered fleet stays covered.
  await expect(phone.page.locator(".placed-ship")).toHaveCount(0);
});

test("the costliest shots are tried again on the grid as it was, with no ship showing", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url, { mode: "salvo" });
  for (const at of ["A9", "J1", "B9", "C9", "E5"]) await host.fire(at);
  await guest.act("resign");
  await guest.act("show");
  await phone.takeSeat(host, "end");
  await phone.press("review.open");
  await phone.press("exercise.title");
  await phone.shows("exercise.ask", { cell: "J1" });
  expect([await phone.marked("enemy", "hit"), await phone.marked("enemy", "miss")]).toEqual([["A9"], []]);
  await expect(phone.page.locator(".placed-ship, .likely")).toHaveCount(0);
  await phone.cell("enemy", "F2").tap();
  await phone.shows("exercise.wrong", { cell: "F2", why: phone.text("mistake.leftHit") });
  const { shots } = await host.act("review");
  const [{ best, best_chance, chance }] = shots.slice(1);
  await phone.cell("enemy", best).tap();
  await phone.shows("exercise.right", { cell: best, chance: percent(best_chance), was: percent(chance) });
  await expect(phone.page.locator(".likely").first()).toBeVisible();
  await phone.press("exercise.next");
  await phone.shows("exercise.ask", { cell: "C9" });
  await phone.press("exercise.show");
  await expect(phone.cell("enemy", shots[3].best)).toHaveClass(/best/);
  await phone.page.goBack();
  await phone.isOn("review");
});
