import { GUEST_FLEET, HOST_FLEET, openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { cellsOf } from "../../support/page-modules.js";
import { IN_MOTION } from "../../support/phone.js";

test.use(IN_MOTION);

async function centreOf(phone, cell) {
  const { x, y, width, height } = await phone.cell("own", cell).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function dragByTouch(phone, from, to) {
  const session = await phone.page.context().newCDPSession(phone.page);
  const [start, end] = [await centreOf(phone, from), await centreOf(phone, to)];
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [start]);
  for (const part of [0.3, 0.6, 1])
    await touch("touchMove", [{ x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part }]);
  await touch("touchEnd", []);
}

async function dragByMouse(phone, from, to) {
  const [{ mouse }, start, end] = [phone.page, await centreOf(phone, from), await centreOf(phone, to)];
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 4 });
  await mouse.up();
}

const hasShips = (phone, ships) =>
  expect.poll(async () => (await phone.marked("own", "ship")).sort()).toEqual(ships.flatMap(cellsOf).sort());

test("tap, rotate and undo: a refusal says why, and confirm comes with the fifth ship @quick", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.openBotRoom("easy");
  await phone.place(["A1-E1"]);
  for (const [cell, fault] of [
    ["H10", "off_board"],
    ["C1", "overlap"],
    ["A2", "side_contact"],
  ]) {
    await phone.cell("own", cell).tap();
    await phone.shows(`fault.${fault}`);
    await hasShips(phone, ["A1-E1"]);
  }
  await phone.place(["F2-F5", "B4-D4"]);
  await phone.page.reload();
  await hasShips(phone, GUEST_FLEET.slice(0, 3));
  await expect(phone.page.locator(".fraction")).toHaveText("12/17");
  await phone.place(["J6-J8"]);
  await expect(phone.button("placing.confirm")).toHaveCount(0);
  await phone.place(["A9-B9"]);
  await expect(phone.button("placing.confirm")).toBeVisible();
  await phone.press("placing.undo");
  await expect(phone.page.locator(".fraction")).toHaveText("15/17");
  await expect(phone.button("placing.confirm")).toHaveCount(0);
});

for (const [how, drag, options] of [
  ["touch, in Arabic", dragByTouch, { language: "ar" }],
  ["mouse, in Arabic", dragByMouse, { language: "ar", isMobile: false, viewport: { width: 1280, height: 800 } }],
  ["touch, in English", dragByTouch, {}],
]) {
  test(`a ship dragged by ${how} lands under the pointer, and a tap or Rotate turns it`, async ({ newPhone }) => {
    const phone = await newPhone(options);
    await phone.openBotRoom("easy");
    await phone.place(GUEST_FLEET.slice(0, 3));
    await drag(phone, "C4", "E7");
    await hasShips(phone, ["A1-E1", "F2-F5", "D7-F7"]);
    await drag(phone, "E7", "C2");
    await phone.shows("fault.side_contact");
    await hasShips(phone, ["A1-E1", "F2-F5", "D7-F7"]);
    await phone.place(GUEST_FLEET.slice(3));
    await phone.cell("own", "D7")[drag === dragByMouse ? "click" : "tap"]();
    await hasShips(phone, ["A1-E1", "F2-F5", "D7-D9", "J6-J8", "A9-B9"]);
    await drag(phone, "J6", "H6");
    await phone.press("placing.rotate");
    await hasShips(phone, ["A1-E1", "F2-F5", "D7-D9", "H6-J6", "A9-B9"]);
    await drag(phone, "A9", "A2");
    await phone.press("placing.rotate");
    await hasShips(phone, ["A1-E1", "F2-F5", "D7-D9", "H6-J6", "A9-A10"]);
  });
}

test("a hovered cell previews the ship, and every random fleet is new", async ({ newPhone }) => {
  const phone = await newPhone({ isMobile: false });
  await phone.openBotRoom("easy");
  await phone.cell("own", "B4").hover();
  const [ghost, cell] = [await phone.page.locator(".ghost").boundingBox(), await phone.cell("own", "B4").boundingBox()];
  expect([ghost.x - cell.x, ghost.y - cell.y, ghost.width - 5 * cell.width].every((gap) => Math.abs(gap) < 1)).toBe(
    true,
  );
  const fleets = new Set();
  for (let count = 0; count < 5; count++) {
    await phone.press("placing.random");
    fleets.add(String(await phone.marked("own", "ship")));
  }
  expect(fleets.size).toBe(5);
});

test("a half-placed fleet is there in a new tab, for its own seat alone", async ({ newPhone }) => {
  const first = await newPhone();
  const code = await first.create();
  await first.press("invite.place");
  await first.place(HOST_FLEET.slice(0, 2));
  const rival = await first.newTab();
  await rival.join(code);
  await expect(rival.page.locator(".fraction")).toHaveText("0/17");
  await first.page.close();
  const next = await first.newTab();
  await next.page.goto(`/r/${code}`);
  await next.press("join.continue", { name: "سارة" });
  await expect(next.page.locator(".fraction")).toHaveText("9/17");
  const beside = await first.newTab();
  await beside.page.goto(`/r/${code}`);
  await beside.press("join.continue", { name: "سارة" });
  await beside.place(HOST_FLEET.slice(2, 3));
  await expect(next.page.locator(".fraction")).toHaveText("12/17");
});

test("ships left on one device are gone once that round has been played on another", async ({ newPhone }) => {
  const phone = await newPhone();
  const host = await openRoom(phone.url, { bot: "easy" });
  await phone.takeSeat(host, "placing");
  await phone.place(HOST_FLEET.slice(0, 2));
  await phone.page.goto("/");
  await host.act("lock", { fleet: HOST_FLEET });
  await host.act("resign");
  await host.act("rematch", { want: true });
  await phone.page.goto(`/r/${host.code}`);
  await expect(phone.page.locator(".fraction")).toHaveText("0/17");
  await phone.place(HOST_FLEET.slice(0, 1));
  await phone.page.reload();
  await expect(phone.page.locator(".fraction")).toHaveText("5/17");
});
