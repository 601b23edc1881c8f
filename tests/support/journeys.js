// Sequences of play that several test files share.
import { expect } from "@playwright/test";
import { GUEST_FLEET, HOST_FLEET, joinRoom } from "../../scripts/harness/client.js";

/** Creates a room and plays three shots, with one reload while placing and another in the battle. */
export async function playsThroughRefreshes(phone, serverUrl, whileInviting) {
  const code = await phone.create("Sara");
  await whileInviting?.(code);
  const guest = await joinRoom(serverUrl, code);
  await phone.place(HOST_FLEET.slice(0, 2));
  await phone.page.reload();
  await phone.lock(HOST_FLEET.slice(2));
  await guest.act("lock", { fleet: GUEST_FLEET });
  await phone.fire("F2");
  await phone.page.reload();
  await guest.fire("A1");
  await phone.fire("F3");
  expect(await phone.marked("enemy", "hit")).toEqual(["F2", "F3"]);
}
