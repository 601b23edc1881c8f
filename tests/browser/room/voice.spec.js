// How the page speaks of players and of cells.
import { openBattle, openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";

test("a choice of قبطانة is optional, is remembered, and gives the name its verb on the other phone @quick", async ({
  newPhone,
}) => {
  const [host, guest] = [await newPhone({ language: "ar" }), await newPhone({ language: "ar" })];
  await host.page.goto("/");
  await host.press("home.friend");
  for (const gender of ["male", "female"]) await host.press(`gender.${gender}`);
  await expect(host.page.locator("input[name=name]")).toBeFocused();
  await host.typeName("نورة");
  await guest.page.goto(await host.roomLink());
  await expect(guest.page.locator("h1")).toHaveText("نورة تتحدّاك!");
  for (const pressed of ["true", "false"]) {
    await guest.press("gender.male");
    await expect(guest.button("gender.male")).toHaveAttribute("aria-pressed", pressed);
  }
  await guest.typeName("سامي");
  await guest.shows("placing.theyArePlacing", { name: "نورة", gender: "female" });
  await expect(host.page.locator(".head .status")).toContainText("في انتظار أسطول سامي");

  await host.page.goto(`/r/${(await openRoom(host.url)).code}`);
  await expect(host.button("gender.female")).toHaveAttribute("aria-pressed", "true");
  await host.page.locator("input[name=name]").fill("أبو فهد");
  await expect(host.button("gender.female")).toHaveAttribute("aria-pressed", "false");
  await host.chooseLanguage("en");
  await expect(host.page.locator(".gender")).toHaveCount(0);
});

test("Arabic columns change the axes, the labels and the news, but not the hooks or the wire", async ({ newPhone }) => {
  const phone = await newPhone({ language: "ar" });
  const { host, guest } = await openBattle(phone.url);
  await phone.takeSeat(host);
  await phone.toggleSetting("arabicColumns");
  await expect(phone.page.locator(".enemy .columns span")).toHaveText("أ ب ج د هـ و ز ح ط ي".split(" "));
  await phone.fire("C6");
  await expect(phone.cell("enemy", "C6")).toHaveAttribute("aria-label", /^ج6، /);
  await phone.announces("say.yourShot", { cell: "ج6", result: phone.text("result.miss") });
  expect((await guest.sees(({ turn }) => turn === 2)).host.shots).toEqual(["C6"]);
});
