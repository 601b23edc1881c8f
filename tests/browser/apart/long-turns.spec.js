import { GUEST_FLEET, HOST_FLEET } from "../../../scripts/harness/client.js";
import { battleBetween, fireAll, MISSES } from "../../support/apart.js";
import { expect, test } from "../../support/fixtures.js";
import { cellsOf } from "../../support/page-modules.js";
import { mockShareSheet } from "../../support/share-sheet.js";

const missesLeft = ({ page }) => expect(page.locator(".misses .left"));

test("two friends who are never online together play a whole game @quick", async ({ newPhone }) => {
  const [sara, omar] = [await newPhone(), await newPhone({ language: "ar" })];
  await mockShareSheet(sara, {});
  await sara.create("Sara", { preset: "long" });
  const link = await sara.roomLink();
  await sara.press("invite.place");
  await sara.lock(HOST_FLEET);
  await sara.shows("invite.mayLeave");
  await sara.link("home").click();

  await omar.enter(link, "عمر", "placing");
  await omar.lock(GUEST_FLEET);
  await omar.shows("remind.message");
  await omar.page.goto("/");

  await sara.page.goto("/");
  await sara.page.locator("[data-status=yourTurn] .resume").click();
  await missesLeft(sara).toHaveCount(3);
  await fireAll(sara, ["B4", "C4", "D4", "B6"]);
  await missesLeft(sara).toHaveCount(2);
  await fireAll(sara, ["C6", "D6"]);
  await sara.press("handOff.send");
  await expect
    .poll(() => sara.page.evaluate(() => window.shared[0]?.text))
    .toBe(`I sank your cruiser: 3–0. Your turn!\n${link}`);
  await sara.page.goto("/");
  await expect(sara.page.locator(".game")).toHaveText(/Their turn\s*3–0\s*With عمر\s*(now|\d min\. ago)/);

  await omar.page.goto(link);
  await omar.isOn("replay");
  await omar.isOn("battle");
  await missesLeft(omar).toHaveCount(5);
  await fireAll(omar, HOST_FLEET.flatMap(cellsOf));
  await omar.shows("end.won");

  await sara.page.goto(link);
  await sara.isOn("replay");
  await sara.page.keyboard.press("Escape");
  await sara.shows("end.lost");
});

test("a tap skips the replay and fires nothing, and the hand-off leads to the next waiting game", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const waiting = await battleBetween(phone.url, ["Sara", "Lina"]);
  await phone.takeSeat(waiting.host);
  const { host, guest } = await battleBetween(phone.url, ["Sara", "Omar"], { mode: "long" });
  await fireAll(host, MISSES[0].slice(0, 3));
  await fireAll(guest, ["A1", "B1", "C1", ...MISSES[0]]);
  await guest.act("visibility", { visible: false });
  await phone.takeSeat(host, "replay");
  await phone.doubleTap(phone.cell("own", "E2"));
  await phone.hasTurn();
  await phone.page.reload();
  await phone.hasTurn();
  expect((await host.act("sync")).turn).toBe(12);

  await fireAll(phone, MISSES[1]);
  await phone.announces("battle.theirTurn", { name: "Omar" });
  await phone.shows("handOff.next");
  await phone.front.getByRole("button", { name: "Lina" }).click();
  await phone.hasTurn();
  expect(phone.code).toBe(waiting.host.code);
});

test("only a friend's game offers long turns, and leaving the preset brings the classic game back", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await phone.page.goto("/");
  await phone.open("home.solo");
  await expect(phone.front.locator("input[name=preset]")).toHaveCount(3);
  await expect(phone.front.locator("input[value=long]")).toHaveCount(0);
  await phone.press("close");
  await phone.press("home.friend");
  await phone.chooseTerms({ clock: 30 });
  for (const preset of ["long", "classic"]) await phone.chooseTerms({ preset });
  await phone.typeName("Sara");
  await phone.isOn("invite");
  expect((await phone.asClient()).view).toMatchObject({ mode: "classic", clock: null });
});
