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
      new RegExp(Math.abs(2 - sum("chance")).toFixed(1)),
    ]);
    await mine.getByRole("button", { name: "C9" }).click();
    await phone.shows("review.chance", { chance: "0%" });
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

test("the review calls a shot the best if no cell is better once rounded", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url);
  await host.fire("C6");
  await guest.fire("C6");
  await guest.act("resign");
  await phone.rewriteMessages((text) => {
    if (!text.includes('"best_chance"')) return text;
    const review = JSON.parse(text);
    for (const [index, chance] of [0.196, 0.194].entries())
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
