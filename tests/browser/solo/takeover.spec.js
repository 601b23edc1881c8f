// Practice that starts on the server and moves to the device, and the "On this device" switch.
import { HOST_FLEET } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { keptOffline } from "../../support/on-device.js";

const ON_DEVICE = /\/local\/practice-/;

test("practice moves to the device when the server keeps silent", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.page.route("/api/rooms", () => {});
  await phone.practise("medium");
  await expect(phone.page).toHaveURL(ON_DEVICE);
  await phone.hears("local.unasked");
});

test("in a tunnel, practice that began on the server goes on from the same shot on the device", async ({
  newPhone,
  network,
}) => {
  const phone = await newPhone({ url: network.url, serviceWorkers: "allow" });
  await phone.practise("hard");
  await phone.lock(HOST_FLEET);
  for (const at of ["A1", "C3", "E5"]) await phone.fire(at);
  await phone.hasTurn();
  const marks = () => phone.page.locator("[data-cell]").evaluateAll((all) => all.map((cell) => cell.dataset.state));
  const before = await marks();
  await keptOffline(phone);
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

test("so does practice that was closed before the tunnel, from its card on home", async ({ newPhone, network }) => {
  const phone = await newPhone({ url: network.url, serviceWorkers: "allow" });
  await phone.practise("easy");
  await phone.lock(HOST_FLEET);
  await phone.fire("A1");
  await keptOffline(phone);
  await phone.page.goto("about:blank");
  network.cutOff();
  const later = await phone.newTab();
  await later.page.goto("/");
  await later.page.locator(".resume").click();
  await later.press("takeover.go");
  await later.hasTurn();
  await expect(later.cells("enemy", "empty")).toHaveCount(99);
});
