// The demo, which teaches the game.

import { openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { BATTLE_STEPS, STEPS } from "../../support/page-modules.js";
import { LANGUAGES } from "../../support/phone.js";

for (const language of LANGUAGES) {
  test(`the demo teaches every move with no call to the server, in ${language} @quick`, async ({ newPhone }) => {
    const phone = await newPhone({ language });
    const calls = [];
    phone.page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
    phone.page.on("websocket", (socket) => calls.push(socket.url()));
    await phone.page.goto("/");
    await phone.link("home.demo").click();
    await phone.cell("enemy", "E7").tap();
    await phone.shows("demo.wrongCell", { cell: "E7", cellWanted: "C6" });

    const refusals = { 2: "refused.already_fired", 3: "demo.notOwn" };
    for (const [index, step] of BATTLE_STEPS.slice(0, -1).entries()) {
      await expect(phone.page.locator(".enemy .placed-ship")).toHaveCount(0);
      await phone.doStep(step);
      await phone.shows(refusals[index] ?? step.feedback);
    }
    expect(await phone.marked("enemy", "miss")).toEqual(["C6"]);
    expect(await phone.marked("enemy", "sunk")).toEqual(["F2", "F3", "F4", "F5"]);
    await expect(phone.page.locator(".score.near .fraction")).toHaveText(["4/17", "1/5"]);
    await phone.shows("demo.dark");
    await expect(phone.page.locator(".enemy .dim")).toHaveCount(10);
    await phone.press("demo.next");

    await phone.cell("own", "J1").tap();
    await phone.shows("fault.off_board");
    const faults = { 1: "fault.overlap", 2: "fault.off_board", 6: "fault.side_contact" };
    for (const [index, shipCells] of [3, 3, 3, 3, 7, 3, 3, 7].entries()) {
      const step = STEPS[BATTLE_STEPS.length + index];
      await phone.doStep(step);
      await phone.shows(faults[index] ?? step.feedback);
      await expect(phone.cells("own", "ship")).toHaveCount(shipCells);
    }

    await phone.press("demo.next");
    await phone.press("demo.replay");
    await expect(phone.cells("enemy", "empty")).toHaveCount(100);
    await phone.press("demo.skip");
    for (const offer of ["home.friend", "home.computer"]) await expect(phone.button(offer)).toBeVisible();
    expect(calls).toEqual([]);
  });
}

test("an invitation leads to the demo, and the demo back to it, through a refresh", async ({ newPhone }) => {
  const phone = await newPhone();
  const { code } = await openRoom(phone.url);
  await phone.page.goto(`/r/${code}`);
  await phone.shows("join.about");
  await phone.link("demo.title").click();
  await phone.page.reload();
  await phone.press("demo.skip");
  await phone.press("demo.toRoom");
  await phone.isOn("join");
  expect(phone.code).toBe(code);
  await phone.page.locator("input[name=name]").fill("Nadia");
  await phone.link("demo.title").click();
  await phone.isOn("demo-battle");
  await phone.page.goBack();
  await expect(phone.page.locator("input[name=name]")).toHaveValue("Nadia");
});

test("at twice the text size, each of the demo's instructions stays in its box, clear of the board", async ({
  newPhone,
}) => {
  const phone = await newPhone({ language: "fr", viewport: { width: 360, height: 640 } });
  const devtools = await phone.page.context().newCDPSession(phone.page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await phone.page.goto("/demo");
  await expect(phone.page.locator("html")).toHaveCSS("font-size", "32px");
  for (const step of STEPS) {
    const [words, box, sea] = await Promise.all(
      [".coach p", ".coach", ".sea"].map((part) => phone.page.locator(part).first().boundingBox()),
    );
    expect(words.y + words.height, step.ask).toBeLessThanOrEqual(box.y + box.height);
    expect(box.y + box.height, step.ask).toBeLessThanOrEqual(sea.y);
    await phone.doStep(step);
  }
});
