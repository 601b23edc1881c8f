// Practice that starts on the server and moves to the device, and the "On this device" switch.

import { HOST_FLEET } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { table } from "../../support/inputs.js";
import { waitForOfflineCopy } from "../../support/on-device.js";
import { checkTour } from "../../support/screens.js";

const ON_DEVICE = /\/local\/practice-/;

/** Presses the buttons, and leaves the switch as it is. */
async function practise(phone, level) {
  await phone.page.goto("/");
  await phone.press("home.computer");
  await phone.front.getByRole("button", { name: phone.text(`level.${level}`) }).click();
  await phone.isOn("placing");
}

test("practice starts on the server until the switch is turned on, which is remembered", async ({ newPhone }) => {
  const phone = await newPhone();
  await practise(phone, "easy");
  await expect(phone.page).toHaveURL(/\/r\/\d+/);
  await phone.page.goto("/");
  await phone.press("home.computer");
  await phone.page.getByRole("switch", { name: phone.text("setting.onDevice") }).click();
  await practise(phone, "hard");
  await expect(phone.page).toHaveURL(ON_DEVICE);
  await phone.page.goto("/");
  await expect(phone.page.locator(".resume", { hasText: phone.text("setting.onDevice") })).toHaveCount(1);
});

test("the switch is on in a browser that stored it in format 5", async ({ newPhone }) => {
  const phone = await newPhone();
  const [{ localStorage: items }] = table("fixtures/browser-format-5");
  await phone.page.addInitScript((items) => void Object.assign(localStorage, items), items);
  await phone.page.goto("/");
  await phone.press("home.computer");
  await expect(phone.page.getByRole("switch")).toBeChecked();
});

test("practice moves to the device when the server keeps silent", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.page.route("/api/rooms", () => {});
  await practise(phone, "medium");
  await expect(phone.page).toHaveURL(ON_DEVICE);
  await phone.announces("local.unasked");
});

test("when the network goes, practice that began on the server continues on the device", async ({
  newPhone,
  network,
}) => {
  const phone = await newPhone({ url: network.url, serviceWorkers: "allow" });
  await practise(phone, "hard");
  await phone.lock(HOST_FLEET);
  for (const at of ["A1", "C3", "E5"]) await phone.fire(at);
  await phone.hasTurn();
  const marks = () => phone.page.locator("[data-cell]").evaluateAll((all) => all.map((cell) => cell.dataset.state));
  const before = await marks();
  await waitForOfflineCopy(phone);
  network.cutOff();
  await phone.cell("enemy", "G7").tap();
  await phone.press("takeover.go");
  await expect(phone.page).toHaveURL(ON_DEVICE);
  await phone.hasTurn();
  expect(await marks()).toEqual(before);
  await phone.fire("G7");
  await phone.page.goBack();
  await phone.isOn("home");
  await expect(phone.page.locator(".game")).toHaveCount(1);
});

test("practice that was closed before the network went moves to the device from its card on home", async ({
  newPhone,
  network,
}) => {
  const phone = await newPhone({ url: network.url, serviceWorkers: "allow" });
  await practise(phone, "easy");
  await phone.lock(HOST_FLEET);
  await phone.fire("A1");
  await waitForOfflineCopy(phone);
  await phone.page.goto("about:blank");
  network.cutOff();
  const later = await phone.newTab();
  await later.page.goto("/");
  await later.page.locator(".resume").click();
  await later.press("takeover.go");
  await later.hasTurn();
  await expect(later.cells("enemy", "empty")).toHaveCount(99);
});

test("with the daily allowance spent, practice moves to the device, whether it is new or under way", async ({
  newPhone,
  probedServer,
}) => {
  const server = await probedServer({ FALLIBLE: "yes" });
  const phone = await newPhone({ url: server.url });
  await practise(phone, "easy");
  await phone.lock(HOST_FLEET);
  await phone.fire("C6");
  await server.fail("spent");
  await phone.hasTurn();
  await phone.cell("enemy", "D6").tap();
  await phone.press("takeover.go");
  await expect(phone.page).toHaveURL(ON_DEVICE);
  await phone.fire("D6");
  await expect(phone.cell("enemy", "C6")).not.toHaveAttribute("data-state", "empty");
  await practise(phone, "easy");
  await expect(phone.page).toHaveURL(ON_DEVICE);
});

test("the takeover's screens fit in every language, and axe finds nothing", ({ newPhone }) =>
  checkTour(newPhone, async (phone, visit) => {
    const { page } = phone;
    let down = false;
    const sockets = [];
    await page.routeWebSocket(/socket$/, (socket) =>
      down ? socket.close() : sockets.push(socket) && socket.connectToServer(),
    );
    await practise(phone, "easy");
    await phone.lock(HOST_FLEET);
    await phone.hasTurn();
    down = true;
    for (const socket of sockets) await socket.close();
    await phone.button("takeover.short").waitFor();
    await visit("stranded");
    await phone.press("takeover.short");
    await visit("takeover");
    await page.reload();
    await phone.isOn("notice-stranded");
    await visit("takeover-reloaded");
  }));
