// The tours of the quick sea and the arsenal.
import { GUEST_FLEET, HOST_FLEET, joinRoom, openRoom, QUICK_FLEET } from "../../../scripts/harness/client.js";
import { stayOnline } from "../clients.js";
import { placeBoth, startTwoPlayers, TABLET } from "../on-device.js";
import { aimWeapon, useWeapon } from "../weapons.js";

async function quickWithWeapons(phone, visit, [name, rival]) {
  const host = stayOnline(
    await openRoom(phone.url, { name: rival, sea: "quick", arsenal: true, mode: "salvo", clock: 600 }),
  );
  await phone.page.goto(`/r/${host.code}`);
  await phone.isOn("join");
  await visit("quick-join");
  await phone.typeName(name);
  await phone.isOn("placing");
  await phone.place(QUICK_FLEET.slice(0, 2));
  await visit("quick-placing");
  await phone.lock(QUICK_FLEET.slice(2));
  await host.act("lock", { fleet: QUICK_FLEET });
  await host.act("fire", { weapon: "sonar", at: "B2" });
  for (const at of ["B2", "C1"]) await host.fire(at);
  await phone.hasTurn();
  await useWeapon(phone, "sonar", "G7");
  await aimWeapon(phone, "barrage", "C4");
  await visit("quick-barrage");
  await phone.press("weapon.barrage.fire");
  await phone.resign();
  await phone.isOn("end");
  await visit("quick-end");
  await phone.press("review.open");
  await phone.isOn("review");
  await visit("quick-review");
}

async function classicWithWeapons(phone, visit, [name, rival]) {
  const host = await openRoom(phone.url, { name, arsenal: true });
  const guest = stayOnline(await joinRoom(phone.url, host.code, rival));
  await host.act("lock", { fleet: HOST_FLEET });
  await guest.act("lock", { fleet: GUEST_FLEET });
  await phone.takeSeat(host);
  await useWeapon(phone, "sonar", "E2");
  await guest.sees(({ turn }) => turn === 2);
  await guest.act("fire", { weapon: "torpedo", at: "A4" });
  await aimWeapon(phone, "torpedo", "H3");
  await visit("arsenal-torpedo");
  await phone.fromMenu("rules.title");
  await phone.shows("rules.sonar");
  await visit("arsenal-rules");
  await phone.page.goto(`/tv/${host.code}`);
  await phone.isOn("watch");
  await visit("arsenal-watch");

  await phone.page.goto("/");
  await startTwoPlayers(phone, [name, rival], { arsenal: true });
  await placeBoth(phone);
  await phone.page.setViewportSize(TABLET);
  await aimWeapon(phone, "sonar", "E2", ".player.host");
  await visit("arsenal-table");
}

export const SEA_TOURS = { quickWithWeapons, classicWithWeapons };
