import { expect, test } from "../../support/fixtures.js";
import {
  computersFleet,
  finishHunt,
  fireAlone,
  openTask,
  passTips,
  spendBudget,
  stored,
} from "../../support/on-device.js";
import { cellsOf, sidesOf, TASKS } from "../../support/page-modules.js";
import { mockShareSheet } from "../../support/share-sheet.js";

const task = (id) => TASKS.find((each) => each.id === id);

test("the first task is behind Solo, earns stars and a rank, and opens the second @quick", async ({ newPhone }) => {
  const phone = await newPhone({ language: "ar" });
  const { page } = phone;
  await mockShareSheet(phone, { files: true });
  await page.goto("/");
  await phone.open("home.solo");
  await phone.open("voyage.title");
  await expect(page.locator("[data-task]:not([aria-disabled])")).toHaveCount(1);
  await page.locator(".voyage .primary").click();
  await phone.shows("task.first-hit");
  const [first] = (await computersFleet(phone)).flatMap(cellsOf);
  await fireAlone(phone, [first]);
  await phone.press("voyage.map");
  await page.locator("[data-task=first-hit]").click();
  await expect(phone.cell("enemy", first)).toHaveAttribute("data-state", "hit");
  await finishHunt(phone);
  await phone.shows("voyage.promoted", { rank: phone.text("rank.sailor") });
  await phone.press("voyage.next");
  await phone.shows("task.follow-the-line");
  await phone.press("voyage.map");
  await expect(page.locator("[data-task]:not([aria-disabled])")).toHaveCount(2);
  await expect(page.locator(".total")).toHaveText("3/90");
  await phone.press("share.result");
  await expect.poll(() => page.evaluate(() => window.shared?.[0]?.text)).toContain(phone.text("rank.sailor"));
  // However many tasks were opened, the voyage has two entries in the history.
  await page.goBack();
  await page.goBack();
  await expect(page.getByRole("button", { name: phone.text("home.solo") })).toContainText(phone.text("rank.sailor"));
  await expect(page.locator(".game")).toHaveCount(0);
});

test("a failed task says what would have helped, opens nothing, and is tried again in one tap", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await openTask(phone, "wide-gaps");
  await spendBudget(phone, task("wide-gaps").game.hunt.budget);
  await phone.shows("voyage.outOfShots");
  await phone.shows("help.leftHit");
  await expect(phone.button("voyage.next")).toHaveCount(0);
  expect((await stored(phone, "voyage")).items).toHaveLength(7);
  await phone.press("voyage.again");
  await expect(phone.cells("enemy", "empty")).toHaveCount(64);
  await finishHunt(phone);
  await phone.press("voyage.again");
  await spendBudget(phone, task("wide-gaps").game.hunt.budget);
  expect((await stored(phone, "voyage")).items[0]).toEqual({ id: "wide-gaps", stars: 3 });
});

test("a captain greets the player, tells their habit after a defeat, and a win leads to the next port", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await openTask(phone, "maryam");
  await phone.shows("greeting.Maryam");
  await phone.press("placing.title");
  await phone.lockAny();
  await phone.fire("A1");
  await expect(
    phone.page.locator("[data-grid=own] [role=row]").first().locator("[data-state=miss], [data-state=hit]"),
  ).toHaveCount(1);
  await phone.resign();
  await phone.shows("habit.Maryam");
  await phone.press("voyage.again");
  // She cannot sink a fleet that lies low before the player has sunk hers.
  await phone.lock(["A7-D7", "A5-D5", "E6-G6", "F4-G4"]);
  await phone.hasTurn();
  for (const at of (await computersFleet(phone)).flatMap(cellsOf)) await phone.fire(at);
  await phone.shows("beaten.Maryam");
  await phone.page.getByRole("button", { name: "Socotra" }).click();
  await phone.shows("idea.socotra");
  expect([await stored(phone, "record"), await stored(phone, "results")]).toEqual([null, null]);
});

test("a task gives only its own weapon, and a puzzle task has counts and a fresh pencil at each try", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await openTask(phone, "sonar");
  await expect(phone.page.locator(".weapons button")).toHaveText(["Sonar"]);
  await phone.press("weapon.sonar");
  await phone.press("weapon.sonar.fire");
  await expect(phone.page.locator(".sounding-count")).toBeVisible();

  await openTask(phone, "pencil");
  await passTips(phone);
  await expect(phone.page.locator("[data-count]")).toHaveCount(12);
  await phone.press("puzzle.pencil");
  await phone.cells("enemy", "empty").first().tap();
  await expect(phone.page.locator(".pencilled")).toHaveCount(1);
  await phone.fromMenu("voyage.restart");
  await expect(phone.button("puzzle.fire")).toHaveAttribute("aria-pressed", "true");
  await expect(phone.page.locator(".pencilled")).toHaveCount(0);
  await finishHunt(phone);
  await expect(phone.page.getByRole("img", { name: "3 stars" })).toBeVisible();
});

test("a task may start with a hit that costs no shot, and lights the cells that follow it", async ({ newPhone }) => {
  const phone = await newPhone();
  await openTask(phone, "follow-the-line");
  await expect(phone.page.locator(".turn")).toContainText(`${task("follow-the-line").game.hunt.budget} shots left`);
  const [hit] = await phone.marked("enemy", "hit");
  const lit = () => phone.page.locator(".hinted").evaluateAll((all) => all.map(({ dataset }) => dataset.cell).sort());
  const inSea = (cells) => cells.filter((at) => /^[A-F][1-6]$/.test(at)).sort();
  expect(await lit()).toEqual(inSea(sidesOf(`${hit}-${hit}`)));
  const ship = cellsOf((await computersFleet(phone))[0]);
  const index = Math.min(ship.indexOf(hit), ship.length - 2);
  const pair = ship.slice(index, index + 2);
  await fireAlone(
    phone,
    pair.filter((at) => at !== hit),
  );
  const isInLine = (at) => pair.every((each) => each[0] === at[0]) || pair.every((each) => each[1] === at[1]);
  expect(await lit()).toEqual(inSea(sidesOf(pair.join("-"))).filter(isInLine));
});
