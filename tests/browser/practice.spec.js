import { STEPS } from "../../public/js/session/demo-script.js";
import { CELLS, HOST_FLEET } from "../../scripts/harness/client.js";
import { expect, test } from "../support/fixtures.js";
import { LANGUAGES } from "../support/phone.js";
import { doStep } from "../support/tour.js";

const shotsTaken = (phone) =>
  phone.page.locator("[data-grid=own] :is([data-state=miss], [data-state=hit], [data-state=sunk])");

test("a practice game needs no name, survives a refresh, ends, and has a rematch", async ({ newPhone }) => {
  const phone = await newPhone({ language: "ar" });
  await phone.page.clock.install();
  await phone.practise("hard");
  await phone.lock(HOST_FLEET);
  const over = phone.page.locator(".end");
  for (const [index, at] of CELLS.entries()) {
    await phone.fire(at);
    if (index === 5) await phone.page.reload();
    await phone.page.clock.runFor(750);
    await over.or(phone.page.locator(".turn.mine")).waitFor();
    if (await over.count()) break;
  }
  await expect(phone.page.locator(".enemy .berth")).toHaveCount(5);
  await phone.press("rematch.offer");
  await phone.lock(HOST_FLEET);
  await phone.hasTurn();
  await expect(shotsTaken(phone)).toHaveCount(1);
});

for (const language of LANGUAGES) {
  test(`the computer's salvo plays a shot at a time, in ${language}`, async ({ newPhone }) => {
    const phone = await newPhone({ language });
    await phone.page.clock.install();
    await phone.practise("medium", "salvo");
    await phone.lock(HOST_FLEET);
    await phone.hasTurn();
    await phone.holdClock();
    // No two of these are neighbours, so no ship sinks and the computer has five shots.
    for (const at of ["A1", "C3", "E5", "G7", "I9"]) await phone.fire(at);
    const shotsLeft = { en: ["5 shots left", "1 shot left"], ar: ["بقيت 5 ضربات", "بقيت ضربة"] }[language];
    for (const played of [0, 1, 2, 3, 4]) {
      await expect(shotsTaken(phone)).toHaveCount(played);
      await phone.shows("battle.theirTurn", { name: phone.words("computer") });
      if (played % 4 === 0) await expect(phone.page.locator(".turn b")).toHaveText(shotsLeft[played / 4]);
      await phone.page.clock.runFor(750);
    }
    await expect(shotsTaken(phone)).toHaveCount(5);
    await phone.hasTurn();
  });

  test(`the demo teaches every move with no call to the server, in ${language}`, async ({ newPhone }) => {
    const phone = await newPhone({ language });
    const calls = [];
    phone.page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
    phone.page.on("websocket", (socket) => calls.push(socket.url()));
    await phone.page.goto("/");
    await phone.page.getByRole("link", { name: phone.words("demo.title") }).click();
    await phone.cell("own", "E7").tap();
    await phone.shows("demo.wrongCell", { cell: "E7", wanted: "B4" });
    await phone.cell("own", "J1").tap();
    await phone.shows("fault.off_board");

    const refusals = {
      1: "fault.overlap",
      2: "fault.off_board",
      6: "fault.side_contact",
      10: "refused.already_fired",
      11: "demo.notOwn",
    };
    const shipCells = [3, 3, 3, 3, 7, 3, 3, 7];
    for (const [index, step] of STEPS.entries()) {
      if (index === shipCells.length) await phone.press("demo.next");
      if (index === STEPS.length - 1) await expect(phone.page.locator(".enemy .berth")).toHaveCount(0);
      await doStep(phone, step);
      await phone.shows(refusals[index] ?? step.told);
      if (index < shipCells.length) await expect(phone.cells("own", "ship")).toHaveCount(shipCells[index]);
    }
    expect(await phone.marked("enemy", "miss")).toEqual(["C6"]);
    expect(await phone.marked("enemy", "sunk")).toEqual(["F2", "F3", "F4", "F5"]);
    await expect(phone.page.locator(".score.near .fraction")).toHaveText(["4/17", "1/5"]);

    await phone.press("demo.next");
    await phone.press("demo.replay");
    await expect(phone.cells("own", "empty")).toHaveCount(100);
    await phone.press("demo.skip");
    for (const offer of ["home.friend", "home.computer"]) await expect(phone.button(offer)).toBeVisible();
    expect(calls).toEqual([]);
  });
}
