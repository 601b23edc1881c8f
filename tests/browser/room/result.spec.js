// The result screen: sharing, and the offer of a rematch.
import { LAN_NAME } from "../../../scripts/harness/browser.js";
import { GUEST_FLEET, HOST_FLEET, joinRoom, openBattle, openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { storeLists } from "../../support/on-device.js";
import { mockShareSheet } from "../../support/share-sheet.js";

/** The host sinks the ship of 2, and the guest resigns. */
async function wonGame(url, fleets = [HOST_FLEET, GUEST_FLEET], shots = ["A9", "B9"]) {
  const host = await openRoom(url);
  const guest = await joinRoom(url, host.code);
  await host.act("lock", { fleet: fleets[0] });
  await guest.act("lock", { fleet: fleets[1] });
  for (const [index, at] of shots.entries()) {
    await host.fire(at);
    await guest.fire(["E6", "E7"][index]);
  }
  await guest.act("resign");
  return host;
}

async function share(phone, host) {
  await phone.takeSeat(host, "end");
  await phone.page.waitForLoadState("networkidle");
  await phone.press("share.result");
  return (await phone.page.waitForFunction(() => window.shared[0])).jsonValue();
}

test("a result is shared as a card with a link to play, and the card is the same wherever the ships lay", async ({
  newPhone,
}) => {
  const phone = await newPhone({ language: "ar" });
  await mockShareSheet(phone, { files: true });
  const card = await share(phone, await wonGame(phone.url));
  expect(card).toMatchObject({
    text: `${phone.text("share.won")}\n${phone.url}/`,
    type: "image/jpeg",
    width: 1080,
    height: 1350,
  });
  const swapped = [GUEST_FLEET, HOST_FLEET];
  expect(await share(phone, await wonGame(phone.url, swapped, ["I7", "J7"]))).toEqual(card);
  expect((await share(phone, await wonGame(phone.url, swapped, ["I7", "H5"]))).bytes).not.toBe(card.bytes);
  // A rank from the voyage goes beside the player's name.
  await storeLists(phone, { voyage: [{ id: "first-hit", stars: 1 }] });
  expect((await share(phone, await wonGame(phone.url))).bytes).not.toBe(card.bytes);
});

test("where files cannot be shared the text is, and closing the sheet copies nothing", async ({ newPhone }) => {
  const phone = await newPhone();
  await mockShareSheet(phone, { files: false, refusal: "AbortError" });
  expect(await share(phone, await wonGame(phone.url))).toEqual({ text: `${phone.text("share.won")}\n${phone.url}/` });
  await phone.press("end.show");
  await phone.shows("end.shown");
  expect(await phone.page.evaluate(() => window.shared.length)).toBe(1);
  await expect(phone.page.locator(".toast")).toHaveCount(0);
});

test("with no share sheet the text is copied, on plain http too", async ({ newPhone, server }) => {
  for (const url of [server.url, server.url.replace("127.0.0.1", LAN_NAME)]) {
    const phone = await newPhone({ url, permissions: ["clipboard-read", "clipboard-write"] });
    await phone.takeSeat(await wonGame(server.url), "end");
    await phone.press("share.result");
    await phone.shows("share.copied");
    await expect(phone.button("share.result")).toBeFocused();
    await phone.page.goto(server.url);
    expect(await phone.page.evaluate(() => navigator.clipboard.readText())).toBe(`${phone.text("share.won")}\n${url}/`);
  }
});

test("a rematch offer is still there after a refresh, on both sides @quick", async ({ newPhone }) => {
  const [one, other] = [await newPhone(), await newPhone()];
  const { host, guest } = await openBattle(one.url);
  await host.act("resign");
  await one.takeSeat(host, "end");
  await other.takeSeat(guest, "end");
  await one.press("rematch.offer");
  await other.shows("rematch.accept");
  for (const { page } of [one, other]) await page.reload();
  await one.shows("rematch.withdraw");
  await other.press("rematch.accept");
  await one.isOn("placing");
});
