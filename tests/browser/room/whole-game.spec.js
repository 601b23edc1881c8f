// One game between two browsers, from start to finish.

import { GUEST_FLEET, HOST_FLEET, waterAround } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { cellsOf } from "../../support/page-modules.js";
import { IN_MOTION } from "../../support/phone.js";

test("two phones play from invitation to rematch by taps, with a refresh in the middle @quick", async ({
  newPhone,
}) => {
  const [host, guest] = [await newPhone({ ...IN_MOTION, language: "ar" }), await newPhone(IN_MOTION)];
  const code = await host.create("سارة");
  await guest.page.goto("/");
  await guest.page.locator("input[name=code]").fill(code);
  await guest.page.keyboard.press("Enter");
  await guest.shows("join.title", { name: "سارة" });
  await guest.typeName("Omar");
  await host.lock(HOST_FLEET);
  await guest.lock(GUEST_FLEET);

  const [targets, misses] = [GUEST_FLEET.flatMap(cellsOf), waterAround(HOST_FLEET)];
  for (const [index, at] of targets.entries()) {
    await host.fire(at);
    if (index === 7) {
      for (const phone of [host, guest]) await phone.page.reload();
      await guest.shows("battle.shot", { turn: 16 });
      await host.shows("battle.theirTurn", { name: "Omar" });
      expect(await host.marked("enemy", "hit")).toEqual(["F2", "F3", "F4"]);
      expect(await host.marked("enemy", "sunk")).toEqual(cellsOf("A1-E1"));
      await expect(host.page.locator(".enemy .placed-ship")).toHaveCount(1);
      await expect(host.page.locator(".score.near .fraction")).toHaveText(["8/17", "1/5"]);
      await expect(guest.cell("own", "F4")).toHaveClass(/last/);
    }
    if (index < 16) await guest.fire(misses[index]);
  }
  await host.shows("end.won");
  await guest.shows("end.lost");
  await expect(guest.page.locator(".wins b")).toHaveText(["0", "1"]);
  await expect(guest.cells("enemy", "ship")).toHaveCount(0);
  await host.press("end.show");
  await expect(guest.cells("enemy", "ship")).toHaveCount(17);

  await guest.press("rematch.offer");
  await host.shows("rematch.offered", { name: "Omar" });
  await guest.press("rematch.withdraw");
  await host.press("rematch.offer");
  await guest.press("rematch.accept");
  for (const phone of [host, guest]) {
    await phone.isOn("placing");
    await expect(phone.cells("own", "empty")).toHaveCount(100);
    await phone.press("placing.random");
    await phone.press("placing.confirm");
  }
  await guest.hasTurn();
});
